package dev.ductus.documents;

import static dev.ductus.documents.DocxWriter.element;
import static dev.ductus.documents.DocxWriter.value;

import java.util.List;

/** The fixed parts of a clean Word document: a few of Word's own styles, and two kinds of list. */
final class DocxBoilerplate {
  static final String SETTINGS =
      "<w:footnotePr><w:footnote w:id=\"-1\"/><w:footnote w:id=\"0\"/></w:footnotePr><w:compat>"
          + "<w:compatSetting w:name=\"compatibilityMode\""
          + " w:uri=\"http://schemas.microsoft.com/office/word\" w:val=\"15\"/></w:compat>";
  static final String NOTE_SEPARATORS =
      separator("separator", -1) + separator("continuationSeparator", 0);

  private static final List<Integer> HEADING_HALF_POINTS = List.of(32, 28, 26, 24, 22, 22);

  private DocxBoilerplate() {}

  static String styles() {
    StringBuilder xml = new StringBuilder();
    xml.append("<w:docDefaults>")
        .append(element("rPrDefault", element("rPr", font("Calibri") + value("sz", 22))))
        .append(element("pPrDefault", element("pPr", "<w:spacing w:after=\"160\"/>")))
        .append("</w:docDefaults>")
        .append("<w:style w:type=\"paragraph\" w:default=\"1\" w:styleId=\"Normal\">")
        .append(value("name", "Normal") + "<w:qFormat/></w:style>");
    for (int level = 0; level < HEADING_HALF_POINTS.size(); level++) {
      xml.append(
          paragraph(
              "Heading" + (level + 1),
              "heading " + (level + 1),
              "<w:keepNext/><w:spacing w:before=\"240\"/>" + value("outlineLvl", level),
              "<w:b/>" + value("sz", HEADING_HALF_POINTS.get(level))));
    }
    StringBuilder borders = new StringBuilder();
    for (String side : List.of("top", "left", "bottom", "right", "insideH", "insideV")) {
      borders.append("<w:" + side + " w:val=\"single\" w:sz=\"4\" w:color=\"auto\"/>");
    }
    String quote =
        element("pBdr", "<w:left w:val=\"single\" w:sz=\"12\" w:space=\"8\" w:color=\"999999\"/>")
            + "<w:ind w:left=\"720\" w:right=\"720\"/>";
    String padding = "<w:left w:w=\"108\" w:type=\"dxa\"/><w:right w:w=\"108\" w:type=\"dxa\"/>";
    String grid = element("tblBorders", borders.toString()) + element("tblCellMar", padding);
    return xml.append(paragraph("Quote", "Quote", quote, ""))
        .append(paragraph("ListParagraph", "List Paragraph", "<w:contextualSpacing/>", ""))
        .append(paragraph("FootnoteText", "footnote text", "", value("sz", 20)))
        .append(
            character("FootnoteReference", "footnote reference", value("vertAlign", "superscript")))
        .append(character("HTMLCode", "HTML Code", font("Courier New")))
        .append(style("table", "TableGrid", "Table Grid", element("tblPr", grid)))
        .toString();
  }

  /** Returns format 0, with bullets, and format 1, with numbers. */
  static String listFormats(int deepest, int indent) {
    StringBuilder xml = new StringBuilder();
    for (int format = 0; format < 2; format++) {
      xml.append("<w:abstractNum w:abstractNumId=\"" + format + "\">");
      for (int level = 0; level <= deepest; level++) {
        xml.append("<w:lvl w:ilvl=\"" + level + "\">" + value("start", 1))
            .append(value("numFmt", format == 0 ? "bullet" : "decimal"))
            .append(value("lvlText", format == 0 ? "•" : "%" + (level + 1) + "."))
            .append("<w:pPr><w:ind w:left=\"" + indent * (level + 1) + "\" w:hanging=\"360\"/>")
            .append("</w:pPr></w:lvl>");
      }
      xml.append("</w:abstractNum>");
    }
    return xml.toString();
  }

  private static String paragraph(String id, String name, String layout, String type) {
    return style(
        "paragraph",
        id,
        name,
        value("basedOn", "Normal")
            + "<w:qFormat/>"
            + element("pPr", layout)
            + element("rPr", type));
  }

  private static String character(String id, String name, String type) {
    return style("character", id, name, element("rPr", type));
  }

  private static String style(String kind, String id, String name, String content) {
    return "<w:style w:type=\"%s\" w:styleId=\"%s\">%s%s</w:style>"
        .formatted(kind, id, value("name", name), content);
  }

  private static String font(String name) {
    return "<w:rFonts w:ascii=\"" + name + "\" w:hAnsi=\"" + name + "\"/>";
  }

  private static String separator(String kind, int id) {
    return "<w:footnote w:type=\"%s\" w:id=\"%s\"><w:p><w:r><w:%s/></w:r></w:p></w:footnote>"
        .formatted(kind, id, kind);
  }
}
