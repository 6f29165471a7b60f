package dev.ductus.documents;

import dev.ductus.spi.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Parses a user's XML into a tree whose names have no prefix and no capitals. The file's own
 * entities are expanded, and the rest are read as HTML's. Nothing outside the file is opened.
 */
final class XmlTree extends DefaultHandler {
  private static final int HEAD = 1024;
  private static final Pattern DECLARATION = Pattern.compile("\\A(?:<\\?xml[^>]*+>)?");

  private final ReadContext source;
  private final ProseBuilder prose;
  private final Document tree = Parser.xmlParser().parseInput("", "");
  private final StringBuilder run = new StringBuilder();
  private Element open = tree;
  private int depth;
  private long markup;

  private XmlTree(ReadContext source, ProseBuilder prose) {
    this.source = source;
    this.prose = prose;
  }

  /** Returns the root element. Warnings go to {@code prose}. */
  static Element parse(ReadContext source, byte[] bytes, ProseBuilder prose) {
    XmlTree handler = new XmlTree(source, prose);
    try {
      String declared =
          Jsoup.parse(new ByteArrayInputStream(bytes, 0, HEAD), null, "", Parser.xmlParser())
              .charset()
              .name();
      String text =
          EncodedText.decode(source, bytes, CharsetLabels.legacy(declared)).text().strip();
      if (!text.contains("<!DOCTYPE")) {
        // An entity that is not declared is fatal unless an unread DTD might declare it.
        text = DECLARATION.matcher(text).replaceFirst("<!DOCTYPE any SYSTEM 'unread'>");
      }
      parser(source).parse(new InputSource(new StringReader(text)), handler);
    } catch (SAXParseException e) {
      throw source.refusal(
          String.valueOf(e.getMessage()).contains("JAXP0001")
              ? "has entities that expand too far"
              : "is not well-formed XML at line %d; to read it with its tags, give its format as text"
                  .formatted(e.getLineNumber()));
    } catch (SAXException | IOException e) {
      throw source.refusal("is not well-formed XML");
    }
    return handler.tree.child(0);
  }

  private static SAXParser parser(ReadContext source) throws SAXException {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("jdk.xml.totalEntitySizeLimit", source.limit(Limit.TEXT));
      parser.setProperty("jdk.xml.maxElementDepth", 0);
      return parser;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void startElement(String uri, String local, String name, Attributes attributes) {
    Cancellation.check();
    source.check(Limit.NESTING, ++depth);
    markup += 1 + attributes.getLength();
    source.check(Limit.MARKUP, markup);
    flush();
    open = open.appendElement(bare(name));
    for (int i = 0; i < attributes.getLength(); i++) {
      open.attr(bare(attributes.getQName(i)), attributes.getValue(i));
    }
  }

  @Override
  public void endElement(String uri, String local, String name) {
    depth--;
    flush();
    open = Objects.requireNonNull(open.parent());
  }

  @Override
  public void characters(char[] text, int start, int length) {
    run.append(text, start, length);
  }

  @Override
  public void skippedEntity(String name) {
    if (Entities.isNamedEntity(name)) {
      run.append(Entities.getByName(name));
    } else if (!name.startsWith("%") && !name.startsWith("[")) {
      prose.omit("entity", "&" + name + ";");
      prose.warn("uses entities from outside the file, which are not read");
    }
  }

  private void flush() {
    if (!run.isEmpty()) {
      open.appendText(run.toString());
      run.setLength(0);
    }
  }

  private static String bare(String name) {
    return name.substring(name.indexOf(':') + 1).toLowerCase(Locale.ROOT);
  }
}
