package dev.ductus.documents;

import dev.ductus.Replacement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;

/**
 * Reads a Word document's body, text boxes and notes as they stand with all changes accepted. Its
 * source offsets count through the text nodes as if they were one string.
 */
final class DocxProse {
  private static final Pattern BODY = Pattern.compile("word/document\\d*\\.xml");
  private static final Pattern MARGIN = Pattern.compile("word/(?:header|footer)\\d*\\.xml");
  private static final Pattern CODE_STYLE =
      Pattern.compile("(?i)verbatim|preformatted|^(?:html|source|inline)?code|sourcetext");
  private static final Pattern QUOTE_STYLE = Pattern.compile("(?i)quot|blocktext");
  private static final Pattern NOT_IN_XML =
      Pattern.compile("[\\x00-\\x08\\x0A-\\x1F\\x{FFFE}\\x{FFFF}\\x{D800}-\\x{DFFF}]");
  private static final Set<String> UNSEEN = Set.of("lang", "noProof", "rPrChange");

  private final Archive archive;
  private final boolean readsPreformatted;
  private final ProseBuilder prose;
  private final TreeMap<Integer, Element> nodes = new TreeMap<>();
  private final Deque<Element> textBoxes = new ArrayDeque<>();
  private final List<Element> copies = new ArrayList<>();
  private int offset;
  private int openFields;
  private String formatting = "";

  private DocxProse(Source source, Archive archive, boolean readsPreformatted) {
    this.archive = archive;
    this.readsPreformatted = readsPreformatted;
    this.prose = new ProseBuilder(source);
    String body =
        archive.names().stream()
            .filter(BODY.asMatchPredicate())
            .findFirst()
            .orElseThrow(() -> source.refusal("is damaged: it has no word/document.xml"));
    for (String part : List.of(body, "word/footnotes.xml", "word/endnotes.xml")) {
      archive.xml(part).ifPresent(tree -> textBoxes.add(tree.getDocumentElement()));
      while (!textBoxes.isEmpty()) {
        children(textBoxes.remove());
        prose.paragraph();
      }
    }
  }

  /** A plain text that was saved as a Word document is all in a preformatted style. */
  private static DocxProse walk(Source source, byte[] bytes) {
    Archive archive = new Archive(source, bytes);
    DocxProse usual = new DocxProse(source, archive, false);
    return usual.prose.isEmpty() ? new DocxProse(source, archive, true) : usual;
  }

  static Prose read(Source source, byte[] bytes) {
    DocxProse docx = walk(source, bytes);
    for (String part : docx.archive.names()) {
      if (MARGIN.matcher(part).matches() || part.equals("word/comments.xml")) {
        String kind = part.contains("comments") ? "comment" : "header or footer";
        docx.archive.xml(part).stream()
            .flatMap(tree -> Xml.descendants(tree, "p").stream())
            .forEach(paragraph -> docx.prose.omit(kind, textOf(paragraph)));
      }
    }
    docx.prose.lockAll(Addresses.BARE);
    return docx.prose.build();
  }

  static byte[] write(Source source, byte[] bytes, List<Replacement> replacements) {
    DocxProse docx = walk(source, bytes);
    List<Replacement> sorted = new ArrayList<>(replacements);
    sorted.sort(Comparator.comparing(Replacement::span));
    for (int i = sorted.size() - 1; i >= 0; i--) {
      Replacement part = sorted.get(i);
      Map.Entry<Integer, Element> node =
          Objects.requireNonNull(docx.nodes.floorEntry(part.span().start()));
      Element element = node.getValue();
      element.setTextContent(
          new StringBuilder(element.getTextContent())
              .replace(
                  part.span().start() - node.getKey(),
                  part.span().end() - node.getKey(),
                  NOT_IN_XML.matcher(part.text()).replaceAll(" "))
              .toString());
      element.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
    }
    // Word keeps a second copy of each text box for old readers. It would keep the old wording.
    docx.copies.forEach(Xml::remove);
    return docx.archive.save();
  }

  private void children(Element parent) {
    Xml.children(parent).forEach(this::element);
  }

  private void element(Element element) {
    switch (element.getLocalName()) {
      case "p" -> paragraph(element);
      case "r" -> run(element);
      case "t" -> text(element);
      case "tab", "ptab" -> prose.fixed("\t");
      case "br", "cr" -> prose.lineBreak();
      case "noBreakHyphen" -> prose.fixed("-");
      case "hyperlink", "fldSimple" -> locked(element);
      case "fldChar" -> field(Xml.attribute(element, "fldCharType"));
      case "txbxContent" -> textBoxes.add(element);
      case "del", "moveFrom" -> prose.omit("tracked deletion", textOf(element));
      case "footnoteReference", "endnoteReference", "sym", "oMath" -> prose.boundary();
      case "pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr", "sectPr" -> {}
      case "Fallback" -> {
        if (!Xml.descendants(element, "txbxContent").isEmpty()) {
          copies.add(element);
        }
      }
      case "ins", "moveTo" -> {
        prose.warn("has tracked changes, which are read as accepted and may be another's words");
        children(element);
      }
      default -> {
        if (Xml.child(element, "trPr", "del").isEmpty()) {
          children(element);
        }
      }
    }
  }

  private void paragraph(Element paragraph) {
    String style = style(paragraph, "pPr", "pStyle");
    if (!readsPreformatted && CODE_STYLE.matcher(style).find()) {
      prose.omit("code block", textOf(paragraph));
    } else if (style.startsWith("TOC")) {
      prose.omit("table of contents", textOf(paragraph));
    } else if (QUOTE_STYLE.matcher(style).find()) {
      locked(paragraph);
    } else {
      children(paragraph);
    }
    // Only a table of contents or a bibliography spans paragraphs; neither may lock all that
    // follows.
    while (openFields > 0) {
      field("end");
    }
    if (!endsWithDeletedMark(paragraph)) {
      prose.paragraph();
    }
  }

  static boolean endsWithDeletedMark(Element paragraph) {
    return Xml.child(paragraph, "pPr", "rPr", "del").isPresent()
        || Xml.child(paragraph, "pPr", "rPr", "moveFrom").isPresent();
  }

  static boolean isHidden(Element run) {
    return Xml.child(run, "rPr", "vanish")
        .filter(flag -> !Set.of("0", "false", "off").contains(Xml.attribute(flag, "val")))
        .isPresent();
  }

  private void run(Element run) {
    if (isHidden(run)) {
      prose.omit("hidden text", textOf(run));
      return;
    }
    String now =
        Xml.child(run, "rPr").stream()
            .flatMap(properties -> Xml.children(properties).stream())
            .filter(property -> !UNSEEN.contains(property.getLocalName()))
            .map(p -> p.getLocalName() + Xml.attribute(p, "val") + Xml.attribute(p, "ascii"))
            .collect(Collectors.joining(" "));
    if (!now.equals(formatting) && Xml.child(run, "t").isPresent()) {
      prose.boundary();
      formatting = now;
    }
    if (CODE_STYLE.matcher(style(run, "rPr", "rStyle")).find()) {
      locked(run);
    } else {
      children(run);
    }
  }

  private void text(Element node) {
    String content = node.getTextContent();
    nodes.put(offset, node);
    prose.literal(content.replace('\n', ' '), offset);
    // The gap keeps the end of one node apart from the start of the next.
    offset += content.length() + 1;
  }

  private void locked(Element element) {
    prose.lock();
    children(element);
    prose.unlock();
  }

  private void field(String edge) {
    if (edge.equals("begin")) {
      openFields++;
      prose.lock();
    } else if (edge.equals("end") && openFields > 0) {
      openFields--;
      prose.unlock();
    }
  }

  private static String style(Element element, String... path) {
    return Xml.child(element, path).map(style -> Xml.attribute(style, "val")).orElse("");
  }

  private static String textOf(Element element) {
    return Xml.descendants(element).stream()
        .filter(node -> Xml.is(node, "t") || Xml.is(node, "delText"))
        .map(Element::getTextContent)
        .collect(Collectors.joining());
  }
}
