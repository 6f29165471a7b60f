package dev.ductus.documents;

import static dev.ductus.documents.FileTraces.PROPERTY;

import dev.ductus.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** Lists what a Word document holds outside its body and notes, and what those point to. */
final class DocxParts {
  private static final Pattern MARGIN = Pattern.compile("word/(header|footer)\\d*\\.xml");
  private static final Pattern SMART_ART = Pattern.compile("word/diagrams/data\\d*\\.xml");
  private static final Pattern CHART = Pattern.compile("word/charts/chart\\w*\\.xml");
  private static final Pattern BINARY =
      Pattern.compile("word/(?:embeddings/|activex/|vbaproject|fonts/).*(?<!\\.rels)");
  private static final Pattern WRITERS =
      Pattern.compile("(?i)creator|lastModifiedBy|property_?Author(?:Email(?:DisplayName)?)?");
  private static final Set<String> DESCRIPTIVE =
      Set.of("Company", "Manager", "Template", "HyperlinkBase");
  private static final Set<String> LABELS = Set.of("descr", "title", "name", "alt", "string");

  private final ZipParts archive;
  private final ProseBuilder prose;
  private final Map<String, Element> links = new HashMap<>();

  DocxParts(ZipParts archive, ProseBuilder prose) {
    this.archive = archive;
    this.prose = prose;
  }

  /** Makes ids refer to the relationships of this part. */
  void enter(String part) {
    links.clear();
    archive
        .elements(linksOf(part), "Relationship")
        .forEach(link -> links.put(link.getAttribute("Id"), link));
  }

  static String linksOf(String part) {
    return part.replace("word/", "word/_rels/") + ".rels";
  }

  /** Returns the relationships that an element's attributes name. */
  List<Element> links(Element element) {
    List<Element> found = new ArrayList<>();
    NamedNodeMap attributes = element.getAttributes();
    for (int i = 0; i < attributes.getLength(); i++) {
      Node attribute = attributes.item(i);
      Element link = links.get(attribute.getNodeValue());
      if (link != null && String.valueOf(attribute.getNamespaceURI()).endsWith("relationships")) {
        found.add(link);
      }
    }
    return found;
  }

  private String targets(Element element) {
    return links(element).stream()
        .map(link -> link.getAttribute("Target"))
        .collect(Collectors.joining("\n"));
  }

  void link(Element link) {
    FileTraces.withPaths(
        prose, FileTraces.LINK_TARGET, targets(link), SafeXml.attribute(link, "tooltip"));
  }

  /** Lists a drawing by its names, its descriptions and its files. */
  void picture(Element drawing) {
    Set<String> labels = new LinkedHashSet<>();
    for (Element element : SafeXml.descendants(drawing)) {
      LABELS.stream().sorted().map(element::getAttribute).forEach(labels::add);
      labels.add(targets(element));
    }
    labels.add(textOf(drawing));
    String text = String.join("\n", labels);
    FileTraces.withPaths(prose, FileTraces.PICTURE, text.isBlank() ? "(no description)" : text);
  }

  /** Lists a page or a document that Word would merge in when it opens the file. */
  void chunk(Element chunk) {
    String target = targets(chunk);
    String part = target.startsWith("/") ? target.substring(1) : "word/" + target;
    String text = "";
    if (archive.has(part) && part.matches("(?i).*\\.(?:x?html?|mht(?:ml)?|txt|xml|rtf)")) {
      text = Jsoup.parse(archive.utf8(part)).text();
    }
    prose.omit("embedded document", text.isBlank() ? part : text);
  }

  /** The prose does not rest on these parts, so one that is damaged is only named. */
  void listTheRest() {
    for (String part : archive.names()) {
      try {
        list(part);
      } catch (LimitException e) {
        throw e;
      } catch (BadInputException e) {
        prose.omit("damaged part", part);
      }
    }
  }

  private void list(String part) {
    String name = part.toLowerCase(Locale.ROOT);
    var margin = MARGIN.matcher(name);
    if (margin.matches()) {
      margin(part, margin.group(1));
    } else if (name.equals("word/comments.xml")) {
      for (Element comment : archive.elements(part, "comment")) {
        prose.omit(
            FileTraces.COMMENT, SafeXml.attribute(comment, "author") + "\n" + textOf(comment));
      }
    } else if (name.equals("word/glossary/document.xml")) {
      prose.omit("glossary", textOf(archive.root(part)));
    } else if (SMART_ART.matcher(name).matches()) {
      prose.omit("SmartArt", textOf(archive.root(part)));
    } else if (CHART.matcher(name).matches()) {
      prose.omit("chart", textOf(archive.root(part)) + "\n" + values(part, "v"));
    } else if (BINARY.matcher(name).matches()) {
      prose.omit(FileTraces.EMBEDDED, part);
    } else if (name.matches("docprops/\\w++\\.xml|.*\\.psmdcp")) {
      SafeXml.children(archive.root(part)).forEach(property -> property(name, property));
    } else if (name.equals("word/_rels/settings.xml.rels")) {
      for (Element link : archive.elements(part, "Relationship")) {
        FileTraces.withPaths(prose, PROPERTY, link.getAttribute("Target"));
      }
    }
  }

  private void margin(String part, String kind) {
    Element root = archive.root(part);
    FileTraces.margin(prose, kind, textOf(root));
    enter(part);
    SafeXml.descendants(root, "hyperlink").forEach(this::link);
    SafeXml.descendants(root, "drawing").forEach(this::picture);
  }

  private void property(String part, Element property) {
    String name = property.getLocalName();
    if (WRITERS.matcher(name + property.getAttribute("name")).matches()) {
      FileTraces.author(prose, property.getTextContent());
    } else if (part.endsWith("app.xml")
        ? DESCRIPTIVE.contains(name)
        : !name.matches("revision|language")) {
      FileTraces.withPaths(prose, PROPERTY, property.getTextContent());
    }
  }

  private String values(String part, String name) {
    return SafeXml.descendants(archive.root(part), name).stream()
        .map(Element::getTextContent)
        .collect(Collectors.joining(" "));
  }

  /** Returns all of an element's text, a line for each paragraph. */
  static String textOf(Element element) {
    StringBuilder text = new StringBuilder();
    addText(element, text);
    return text.toString().stripTrailing();
  }

  private static void addText(Element element, StringBuilder text) {
    switch (element.getLocalName()) {
      case "t", "delText" -> text.append(element.getTextContent());
      case "tab", "ptab" -> text.append('\t');
      case "br", "cr" -> text.append('\n');
      case "noBreakHyphen" -> text.append('-');
      case "pPr", "Fallback" -> {}
      default -> {
        SafeXml.children(element).forEach(child -> addText(child, text));
        text.append(SafeXml.is(element, "p") ? "\n" : "");
      }
    }
  }
}
