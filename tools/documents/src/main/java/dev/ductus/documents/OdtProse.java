package dev.ductus.documents;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Reads an OpenDocument text's body, then its frames and notes, with all changes accepted. */
final class OdtProse {
  private static final String MANIFEST = "META-INF/manifest.xml";
  private static final String TEXT = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";
  private static final int WIDEST_GAP = 100;

  private final ProseBuilder prose;
  private final boolean readsPreformatted;
  private final Deque<Element> asides = new ArrayDeque<>();
  private final Set<String> hiddenStyles = new HashSet<>();

  private OdtProse(ReadContext source, Document content, boolean readsPreformatted) {
    this.prose = new ProseBuilder(source);
    this.readsPreformatted = readsPreformatted;
    for (Element type : SafeXml.descendants(content, "text-properties")) {
      if (type.getAttributeNS(TEXT, "display").equals("none")
          && type.getParentNode() instanceof Element style) {
        hiddenStyles.add(SafeXml.attribute(style, "name"));
      }
    }
    SafeXml.child(content.getDocumentElement(), "body").ifPresent(asides::add);
    while (!asides.isEmpty()) {
      children(asides.remove());
    }
  }

  static Prose read(ReadContext source, byte[] bytes) {
    ZipParts archive = new ZipParts(source, bytes);
    if (archive.has(MANIFEST) && archive.text(MANIFEST).contains("encryption-data")) {
      throw FormatSniffer.encrypted(source.name());
    }
    Document content =
        archive
            .xml("content.xml")
            .orElseThrow(() -> source.refusal("is damaged: it has no content.xml"));
    ProseBuilder usual = new OdtProse(source, content, false).prose;
    ProseBuilder prose = usual.isEmpty() ? new OdtProse(source, content, true).prose : usual;
    archive.elements("styles.xml", "master-styles").forEach(pages -> margins(pages, prose));
    archive.elements("meta.xml", "meta").forEach(meta -> properties(meta, prose));
    return prose.build();
  }

  private static void margins(Element pages, ProseBuilder prose) {
    for (Element page : SafeXml.children(pages)) {
      for (Element margin : SafeXml.children(page)) {
        boolean header = margin.getLocalName().startsWith("header");
        FileTraces.margin(prose, header ? FileTraces.HEADER : FileTraces.FOOTER, textOf(margin));
      }
    }
  }

  private static void properties(Element meta, ProseBuilder prose) {
    for (Element property : SafeXml.children(meta)) {
      switch (property.getLocalName()) {
        case "creator", "initial-creator", "printed-by" ->
            FileTraces.author(prose, property.getTextContent());
        case "title", "subject", "description", "keyword", "user-defined", "template" ->
            FileTraces.withPaths(
                prose, FileTraces.PROPERTY, property.getTextContent(), target(property));
        default -> {}
      }
    }
  }

  private static String target(Element element) {
    return element.getAttributeNS("http://www.w3.org/1999/xlink", "href");
  }

  private void children(Element parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Text text) {
        prose.plain(text.getData().replaceAll("[ \\t\\r\\n]++", " "));
      } else if (node instanceof Element element) {
        element(element);
      }
    }
  }

  private void element(Element element) {
    if (hiddenStyles.contains(element.getAttributeNS(TEXT, "style-name"))
        || element.getAttributeNS(TEXT, "display").equals("none")) {
      prose.omit(FileTraces.HIDDEN, element.getTextContent());
      return;
    }
    switch (element.getLocalName()) {
      case "p", "h" -> paragraph(element);
      case "s" -> prose.plain(" ".repeat(spaces(SafeXml.attribute(element, "c"))));
      case "tab" -> prose.plain("\t");
      case "line-break" -> prose.lineBreak();
      case "note-body", "text-box" -> asides.add(element);
      case "annotation" -> prose.omit(FileTraces.COMMENT, textOf(element));
      case "tracked-changes" -> prose.omit(FileTraces.DELETION, textOf(element));
      case "table-of-content" -> prose.omit(FileTraces.CONTENTS, textOf(element));
      case "bibliography" -> prose.omit(FileTraces.BIBLIOGRAPHY, textOf(element));
      case "hidden-text" -> prose.omit(FileTraces.HIDDEN, element.getTextContent());
      case "ruby-text" -> prose.omit("ruby", element.getTextContent());
      case "placeholder" -> prose.omit("placeholder", element.getTextContent());
      case "author-name", "initial-creator", "creator", "sender-email" ->
          FileTraces.author(prose, element.getTextContent());
      case "a" -> {
        FileTraces.withPaths(prose, FileTraces.LINK_TARGET, target(element));
        children(element);
      }
      case "image", "object" -> FileTraces.withPaths(prose, FileTraces.PICTURE, target(element));
      case "title", "desc" ->
          FileTraces.withPaths(prose, FileTraces.PICTURE, element.getTextContent());
      case "note-citation", "forms", "number" -> {}
      default -> children(element);
    }
  }

  private void paragraph(Element paragraph) {
    prose.paragraph();
    if (!readsPreformatted
        && SafeXml.attribute(paragraph, "style-name").startsWith("Preformatted")) {
      prose.omit(FileTraces.CODE, paragraph.getTextContent());
    } else {
      children(paragraph);
    }
    prose.paragraph();
  }

  private static int spaces(String count) {
    return Math.min(WIDEST_GAP, SafeXml.number(count, 1));
  }

  private static String textOf(Element element) {
    StringBuilder text = new StringBuilder();
    for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child) {
        text.append(
            switch (child.getLocalName()) {
              case "s", "tab" -> " ";
              case "p", "h", "line-break", "creator", "date" -> textOf(child) + "\n";
              default -> textOf(child);
            });
      } else if (node instanceof Text words) {
        text.append(words.getData());
      }
    }
    return text.toString();
  }
}
