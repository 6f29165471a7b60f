package dev.ductus.documents;

import dev.ductus.Replacement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Makes edits of the prose in a Word document itself. Parts with no edit keep their bytes. */
final class DocxSplicer {
  private final DocxProse docx;
  private final Set<Document> changed = new HashSet<>();
  private final Set<Element> touched = new LinkedHashSet<>();

  private DocxSplicer(DocxProse docx) {
    this.docx = docx;
  }

  static byte[] write(ReadContext source, byte[] bytes, Prose prose, List<ProseEdit> edits) {
    DocxSplicer splicer = new DocxSplicer(DocxProse.walk(source, bytes));
    List<Replacement> parts = new ArrayList<>();
    for (ProseEdit edit : edits) {
      List<Replacement> own = prose.replace(edit.span(), edit.text());
      parts.addAll(own);
      if (edit.isVisible(prose.text())) {
        own.stream().filter(part -> !part.span().isEmpty()).forEach(splicer::unlink);
      }
    }
    parts.sort(Comparator.comparing(Replacement::span));
    for (int i = parts.size() - 1; i >= 0; i--) {
      splicer.replace(parts.get(i));
    }
    splicer.touched.forEach(DocxSplicer::removeIfEmpty);
    // A second copy of a text box would keep the old wording.
    splicer.docx.copies().forEach(splicer::remove);
    return splicer.docx.archive().save(splicer.changed);
  }

  private Map.Entry<Integer, Element> nodeOf(Replacement part) {
    return Objects.requireNonNull(docx.nodes().floorEntry(part.span().start()));
  }

  /** A link whose text is blanked goes, as its target may say the same. */
  private void unlink(Replacement part) {
    for (Node at = nodeOf(part).getValue(); at != null; at = at.getParentNode()) {
      if (at instanceof Element link && SafeXml.is(link, "hyperlink")) {
        for (Element target : docx.targets(link)) {
          // Other links may share the relationship, so it stays, and leads nowhere.
          target.setAttribute("Target", "about:blank");
          changed.add(target.getOwnerDocument());
        }
        SafeXml.unwrap(link);
      }
    }
  }

  private void replace(Replacement part) {
    Map.Entry<Integer, Element> node = nodeOf(part);
    Element element = node.getValue();
    StringBuilder words = new StringBuilder();
    part.text().codePoints().forEach(c -> words.appendCodePoint(SafeXml.allows(c) ? c : ' '));
    int start = part.span().start() - node.getKey();
    if (SafeXml.is(element, "t")) {
      int end = part.span().end() - node.getKey();
      setText(element, new StringBuilder(element.getTextContent()).replace(start, end, words + ""));
    } else if (element.getParentNode() != null) {
      // A tab, a break or a symbol: an element that stands for one character.
      String prefix = element.getPrefix() == null ? "" : element.getPrefix() + ":";
      Element text =
          element.getOwnerDocument().createElementNS(element.getNamespaceURI(), prefix + "t");
      element.getParentNode().insertBefore(text, start == 0 ? element : element.getNextSibling());
      setText(text, words);
      if (!part.span().isEmpty()) {
        SafeXml.remove(element);
      }
    }
  }

  private void setText(Element text, CharSequence words) {
    text.setTextContent(words.toString());
    text.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
    changed.add(text.getOwnerDocument());
    touched.add(text);
  }

  /** Removes an emptied text, and then its run and its paragraph if nothing else is in them. */
  private static void removeIfEmpty(Element text) {
    for (Element at = text;
        isEmpty(at) && at.getParentNode() instanceof Element parent;
        at = parent) {
      SafeXml.remove(at);
    }
  }

  private static boolean isEmpty(Element element) {
    return switch (element.getLocalName()) {
      case "t" -> element.getTextContent().isEmpty();
      case "r", "ins" -> holdsNothing(element);
      case "p" ->
          holdsNothing(element)
              && SafeXml.child(element, "pPr", "sectPr").isEmpty()
              && (isParagraph(element.getPreviousSibling())
                  || isParagraph(element.getNextSibling()));
      default -> false;
    };
  }

  private static boolean holdsNothing(Element element) {
    for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element && !child.getLocalName().matches("[pr]Pr|proofErr|lastRend.*")) {
        return false;
      }
    }
    return true;
  }

  /** A cell or a note must keep one paragraph. */
  private static boolean isParagraph(@Nullable Node node) {
    return node != null && SafeXml.is(node, "p");
  }

  private void remove(Element element) {
    changed.add(element.getOwnerDocument());
    SafeXml.remove(element);
  }
}
