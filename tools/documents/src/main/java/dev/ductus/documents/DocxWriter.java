package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.documents.CleanBlock.ListBlock;
import dev.ductus.documents.CleanBlock.QuoteBlock;
import dev.ductus.documents.CleanBlock.TableBlock;
import dev.ductus.documents.CleanBlock.TextBlock;
import dev.ductus.documents.CleanBlock.TextRun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a clean copy as a Word document. Its parts and styles are the same for every writer. */
final class DocxWriter {
  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String DECLARATION =
      "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
  private static final int DEEPEST_LEVEL = 8;
  private static final int INDENT = 720;
  private static final int TEXT_WIDTH = 9000;

  private final StringBuilder xml = new StringBuilder();
  private final StringBuilder lists = new StringBuilder();
  private int listCount;

  /** What the next paragraph starts with: an item's number, and a note's own mark. */
  private String numbering = "";

  private String noteMark = "";

  private DocxWriter() {}

  static byte[] write(CleanCopy copy) {
    DocxWriter writer = new DocxWriter();
    Map<String, String> parts = new LinkedHashMap<>();
    parts.put("document", writer.body(copy.body()));
    parts.put("styles", DocxBoilerplate.styles());
    parts.put("settings", DocxBoilerplate.SETTINGS);
    parts.put("footnotes", writer.notes(copy.notes()));
    parts.put("numbering", DocxBoilerplate.listFormats(DEEPEST_LEVEL, INDENT) + writer.lists);
    return pack(parts);
  }

  private static byte[] pack(Map<String, String> parts) {
    StringBuilder types = new StringBuilder();
    StringBuilder links = new StringBuilder();
    Map<String, String> files = new LinkedHashMap<>();
    // Programs that tell a file by its first bytes look for these two.
    files.put("[Content_Types].xml", "");
    files.put("_rels/.rels", relationships(relationship("officeDocument", "word/document.xml")));
    parts.forEach(
        (name, content) -> {
          boolean main = name.equals("document");
          types.append(
              ("<Override PartName=\"/word/%s.xml\" ContentType=\"application/vnd.openxmlformats-"
                      + "officedocument.wordprocessingml.%s+xml\"/>")
                  .formatted(name, main ? "document.main" : name));
          links.append(main ? "" : relationship(name, name + ".xml"));
          files.put(
              "word/" + name + ".xml",
              "<w:%s xmlns:w=\"%swordprocessingml/2006/main\">%s</w:%s>"
                  .formatted(name, SCHEMAS, content, name));
        });
    files.put("word/_rels/document.xml.rels", relationships(links.toString()));
    files.put(
        "[Content_Types].xml",
        ("<Types xmlns=\"%spackage/2006/content-types\"><Default Extension=\"rels\" ContentType="
                + "\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                + "<Default Extension=\"xml\" ContentType=\"application/xml\"/>%s</Types>")
            .formatted(SCHEMAS, types));
    return ZipParts.zip(files.keySet(), name -> (DECLARATION + files.get(name)).getBytes(UTF_8));
  }

  private static String relationships(String links) {
    return "<Relationships xmlns=\"%spackage/2006/relationships\">%s</Relationships>"
        .formatted(SCHEMAS, links);
  }

  private static String relationship(String type, String target) {
    return "<Relationship Id=\"%s\" Type=\"%sofficeDocument/2006/relationships/%s\" Target=\"%s\"/>"
        .formatted(type, SCHEMAS, type, target);
  }

  private String body(List<CleanBlock> blocks) {
    xml.append("<w:body>");
    story(blocks, "");
    return xml.append("</w:body>").toString();
  }

  private String notes(List<List<CleanBlock>> notes) {
    xml.setLength(0);
    xml.append(DocxBoilerplate.NOTE_SEPARATORS);
    for (int i = 0; i < notes.size(); i++) {
      xml.append("<w:footnote w:id=\"").append(i + 1).append("\">");
      noteMark = noteRun("<w:footnoteRef/>") + "<w:r><w:t xml:space=\"preserve\"> </w:t></w:r>";
      story(notes.get(i), "FootnoteText");
      xml.append("</w:footnote>");
    }
    return xml.toString();
  }

  /** Word needs a paragraph at the end of a body, a note or a cell. */
  private void story(List<CleanBlock> blocks, String style) {
    blocks(blocks, style, -1);
    if (blocks.isEmpty() || xml.indexOf("</w:tbl>", xml.length() - "</w:tbl>".length()) >= 0) {
      xml.append("<w:p/>");
    }
  }

  /** Takes the level of the list that the blocks are in, or -1. */
  private void blocks(List<CleanBlock> blocks, String style, int level) {
    for (int i = 0; i < blocks.size(); i++) {
      CleanBlock block = blocks.get(i);
      if (block instanceof TextBlock text) {
        paragraph(text, style, level);
      } else if (block instanceof QuoteBlock quote) {
        blocks(quote.blocks(), "Quote", level);
      } else if (block instanceof ListBlock list) {
        list(list, style.isEmpty() ? "ListParagraph" : style, Math.min(DEEPEST_LEVEL, level + 1));
      } else if (block instanceof TableBlock table) {
        // Two tables that touch become one.
        xml.append(i > 0 && blocks.get(i - 1) instanceof TableBlock ? "<w:p/>" : "");
        table(table);
      }
    }
  }

  private void list(ListBlock list, String style, int level) {
    int id = ++listCount;
    lists.append("<w:num w:numId=\"" + id + "\">");
    lists.append(value("abstractNumId", Math.min(1, list.first())));
    if (list.first() > 0) {
      lists.append("<w:lvlOverride w:ilvl=\"" + level + "\">");
      lists.append(value("startOverride", list.first())).append("</w:lvlOverride>");
    }
    lists.append("</w:num>");
    for (List<CleanBlock> item : list.items()) {
      numbering = "<w:numPr>" + value("ilvl", level) + value("numId", id) + "</w:numPr>";
      blocks(item, style, level);
    }
  }

  private void table(TableBlock table) {
    xml.append("<w:tbl><w:tblPr>").append(value("tblStyle", "TableGrid"));
    xml.append("<w:tblW w:w=\"5000\" w:type=\"pct\"/></w:tblPr><w:tblGrid>");
    xml.append(("<w:gridCol w:w=\"" + TEXT_WIDTH / table.width() + "\"/>").repeat(table.width()));
    xml.append("</w:tblGrid>");
    for (int i = 0; i < table.rows().size(); i++) {
      xml.append(i == 0 && table.headed() ? "<w:tr><w:trPr><w:tblHeader/></w:trPr>" : "<w:tr>");
      for (List<CleanBlock> cell : table.rows().get(i)) {
        xml.append("<w:tc>");
        story(cell, "");
        xml.append("</w:tc>");
      }
      xml.append("</w:tr>");
    }
    xml.append("</w:tbl>");
  }

  private void paragraph(TextBlock text, String inherited, int level) {
    String style = text.heading() == 0 ? inherited : "Heading" + text.heading();
    String properties = (style.isEmpty() ? "" : value("pStyle", style)) + numbering;
    if (numbering.isEmpty() && level >= 0) {
      properties += "<w:ind w:left=\"" + INDENT * (level + 1) + "\"/>";
    }
    xml.append("<w:p>").append(element("pPr", properties)).append(noteMark);
    numbering = "";
    noteMark = "";
    List<TextRun> runs = text.runs();
    for (int i = 0; i < runs.size(); ) {
      TextRun first = runs.get(i++);
      if (first.note() != 0) {
        xml.append(noteRun("<w:footnoteReference w:id=\"" + first.note() + "\"/>"));
        continue;
      }
      // Where one run ends and the next begins would tell what was edited.
      StringBuilder words = new StringBuilder(first.text());
      while (i < runs.size()
          && runs.get(i).note() == 0
          && runs.get(i).emphasis().equals(first.emphasis())) {
        words.append(runs.get(i++).text());
      }
      run(words, first.emphasis());
    }
    xml.append("</w:p>");
  }

  private void run(CharSequence words, Set<Emphasis> emphasis) {
    String open = "<w:t xml:space=\"preserve\">";
    xml.append("<w:r>").append(element("rPr", properties(emphasis))).append(open);
    words
        .codePoints()
        .forEach(
            c ->
                xml.append(
                    switch (c) {
                      case '\n' -> "</w:t><w:br/>" + open;
                      case '\t' -> "</w:t><w:tab/>" + open;
                      default -> SafeXml.allows(c) ? HtmlWriter.escape(c) : " ";
                    }));
    xml.append("</w:t></w:r>");
  }

  /** The schema fixes their order. */
  private static String properties(Set<Emphasis> emphasis) {
    String position =
        emphasis.contains(Emphasis.SUPERSCRIPT)
            ? "superscript"
            : emphasis.contains(Emphasis.SUBSCRIPT) ? "subscript" : "";
    return (emphasis.contains(Emphasis.CODE) ? value("rStyle", "HTMLCode") : "")
        + (emphasis.contains(Emphasis.STRONG) ? "<w:b/>" : "")
        + (emphasis.contains(Emphasis.ITALIC) ? "<w:i/>" : "")
        + (emphasis.contains(Emphasis.STRUCK) ? "<w:strike/>" : "")
        + (emphasis.contains(Emphasis.UNDERLINED) ? value("u", "single") : "")
        + (position.isEmpty() ? "" : value("vertAlign", position));
  }

  private static String noteRun(String content) {
    return element("r", element("rPr", value("rStyle", "FootnoteReference")) + content);
  }

  static String element(String name, String content) {
    return content.isEmpty() ? "" : "<w:" + name + ">" + content + "</w:" + name + ">";
  }

  static String value(String name, Object value) {
    return "<w:" + name + " w:val=\"" + value + "\"/>";
  }
}
