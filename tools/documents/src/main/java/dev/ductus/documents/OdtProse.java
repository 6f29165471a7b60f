package dev.ductus.documents;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Reads an OpenDocument text's body, then its frames and notes, with all changes accepted. */
final class OdtProse {
  private static final String MANIFEST = "META-INF/manifest.xml";
  private static final int WIDEST_GAP = 100;

  private final ProseBuilder prose;
  private final boolean readsPreformatted;
  private final Deque<Element> asides = new ArrayDeque<>();

  private OdtProse(Source source, Document content, boolean readsPreformatted) {
    this.prose = new ProseBuilder(source);
    this.readsPreformatted = readsPreformatted;
    Xml.child(content.getDocumentElement(), "body").ifPresent(asides::add);
    while (!asides.isEmpty()) {
      children(asides.remove());
    }
  }

  static Prose read(Source source, byte[] bytes) {
    Archive archive = new Archive(source, bytes);
    if (archive.has(MANIFEST) && archive.text(MANIFEST).contains("encryption-data")) {
      throw Signatures.encrypted(source.name());
    }
    Document content =
        archive
            .xml("content.xml")
            .orElseThrow(() -> source.refusal("is damaged: it has no content.xml"));
    ProseBuilder usual = new OdtProse(source, content, false).prose;
    return (usual.isEmpty() ? new OdtProse(source, content, true).prose : usual).build();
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
    switch (element.getLocalName()) {
      case "p", "h" -> paragraph(element);
      case "s" -> prose.plain(" ".repeat(spaces(Xml.attribute(element, "c"))));
      case "tab" -> prose.plain("\t");
      case "line-break" -> prose.lineBreak();
      case "note-body", "text-box" -> asides.add(element);
      case "annotation" -> prose.omit("comment", textOf(element));
      case "tracked-changes" -> prose.omit("tracked deletion", textOf(element));
      case "table-of-content" -> prose.omit("table of contents", textOf(element));
      case "note-citation", "image", "object", "title", "desc", "forms", "number" -> {}
      default -> children(element);
    }
  }

  private void paragraph(Element paragraph) {
    prose.paragraph();
    if (!readsPreformatted && Xml.attribute(paragraph, "style-name").startsWith("Preformatted")) {
      prose.omit("code block", paragraph.getTextContent());
    } else {
      children(paragraph);
    }
    prose.paragraph();
  }

  private static int spaces(String count) {
    return count.matches("\\d{1,9}") ? Math.min(WIDEST_GAP, Integer.parseInt(count)) : 1;
  }

  private static String textOf(Element element) {
    return Xml.descendants(element, "p").stream()
        .map(Element::getTextContent)
        .collect(Collectors.joining("\n"));
  }
}
