package dev.ductus.documents;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The JDK's XML parser with document types refused, so that no entity can expand or be fetched. */
final class SafeXml {
  private static final String TOO_DEEP = "JAXP00010006";
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");

  private SafeXml() {}

  static Document parse(ReadContext source, String part, byte[] bytes) {
    return parse(source, part, new ByteArrayInputStream(bytes));
  }

  static Document parse(ReadContext source, String part, InputStream in) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
      factory.setAttribute("jdk.xml.maxElementDepth", source.limit(Limit.NESTING));
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(in);
    } catch (SAXException | IOException e) {
      throw String.valueOf(e.getMessage()).contains(TOO_DEEP)
          ? source.past(Limit.NESTING)
          : source.refusal("is damaged: its part " + part + " is not plain, well-formed XML");
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  static byte[] write(Document tree) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    tree.setXmlStandalone(true);
    try {
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(tree), new StreamResult(bytes));
    } catch (TransformerException e) {
      throw new IllegalStateException(e);
    }
    return bytes.toByteArray();
  }

  static List<Element> children(Node parent) {
    List<Element> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }

  /** Follows a path of local names. */
  static Optional<Element> child(Element parent, String... path) {
    Node found = parent;
    for (int i = 0; i < path.length && found != null; i++) {
      found = found.getFirstChild();
      while (found != null && !is(found, path[i])) {
        found = found.getNextSibling();
      }
    }
    return Optional.ofNullable((Element) found);
  }

  /** Returns every element below a node, in document order. Unlike a node list, it is not live. */
  static List<Element> descendants(Node root) {
    List<Element> found = new ArrayList<>();
    collect(root, found);
    return found;
  }

  static List<Element> descendants(Node root, String name) {
    return descendants(root).stream().filter(element -> is(element, name)).toList();
  }

  private static void collect(Node parent, List<Element> found) {
    for (Element child : children(parent)) {
      found.add(child);
      collect(child, found);
    }
  }

  static boolean is(Node node, String localName) {
    return localName.equals(node.getLocalName());
  }

  /** Returns an attribute from the element's own namespace, or the empty string. */
  static String attribute(Element element, String name) {
    return element.getAttributeNS(element.getNamespaceURI(), name);
  }

  /** Returns an attribute's value as a small whole number, or {@code usual} if it is none. */
  static int number(String value, int usual) {
    return NUMBER.matcher(value).matches() ? Integer.parseInt(value) : usual;
  }

  /** Returns whether a character can stand in a line of an XML file's text. */
  static boolean allows(int c) {
    return c == '\t' || (c >= ' ' && c < 0xD800) || (c >= 0xE000 && c != 0xFFFE && c != 0xFFFF);
  }

  static void remove(Node node) {
    if (node.getParentNode() != null) {
      node.getParentNode().removeChild(node);
    }
  }

  static void unwrap(Element element) {
    while (element.hasChildNodes()) {
      element.getParentNode().insertBefore(element.getFirstChild(), element);
    }
    remove(element);
  }
}
