package dev.ductus.documents;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/**
 * Tells what a Word paragraph or run is from its properties and its styles. Word translates a
 * style's id but not its name, so styles go by name, and by those that they are based on.
 */
final class DocxStyles {
  private static final Pattern CODE =
      Pattern.compile("verbatim|preformatted|^(?:html|source|inline)? ?code|source ?text");
  private static final Pattern QUOTE = Pattern.compile("quot|block ?text");
  private static final Pattern HEADING = Pattern.compile("heading ?([1-9])|title");
  private static final Pattern CONTENTS = Pattern.compile("^toc|^table of figures|^contents \\d");
  private static final Pattern BIBLIOGRAPHY = Pattern.compile("bibliography(?! ?heading)");
  private static final Set<String> OFF = Set.of("0", "false", "off", "none");
  private static final Map<String, Emphasis> SWITCHES =
      Map.of(
          "b", Emphasis.STRONG,
          "i", Emphasis.ITALIC,
          "u", Emphasis.UNDERLINED,
          "strike", Emphasis.STRUCK,
          "dstrike", Emphasis.STRUCK);

  /** Styles that are based on each other in a ring end here. */
  private static final int LONGEST_CHAIN = 20;

  private final Map<String, Element> styles = new HashMap<>();
  private final Map<String, Look> resolved = new HashMap<>();
  private String defaultParagraph = "";

  /**
   * A style's names and properties, and then those of each that it is based on.
   *
   * @param layout the paragraph properties
   * @param type the run properties
   */
  record Look(List<String> names, Map<String, Element> layout, Map<String, Element> type) {
    boolean isCode() {
      return isNamed(CODE);
    }

    boolean isQuotation() {
      return isNamed(QUOTE);
    }

    boolean isContents() {
      return isNamed(CONTENTS);
    }

    boolean isBibliography() {
      return isNamed(BIBLIOGRAPHY);
    }

    private boolean isNamed(Pattern pattern) {
      return names.stream().anyMatch(name -> pattern.matcher(name).find());
    }

    /** Returns the level of a heading, or 0. Word's outline level 9 is body text. */
    int heading() {
      if (layout.containsKey("outlineLvl")) {
        return (SafeXml.number(value(layout, "outlineLvl"), 9) + 1) % 10;
      }
      return names.stream()
          .map(HEADING::matcher)
          .filter(Matcher::matches)
          .mapToInt(name -> name.group(1) == null ? 1 : Integer.parseInt(name.group(1)))
          .findFirst()
          .orElse(0);
    }
  }

  DocxStyles(ZipParts archive) {
    for (Element style : archive.elements("word/styles.xml", "style")) {
      String id = SafeXml.attribute(style, "styleId");
      styles.putIfAbsent(id, style);
      if (SafeXml.attribute(style, "type").equals("paragraph")
          && SafeXml.attribute(style, "default").matches("1|true|on")) {
        defaultParagraph = id;
      }
    }
  }

  /** Returns a paragraph's own properties over those of its style. */
  Look ofParagraph(Element paragraph) {
    String id = value(paragraph, "pPr", "pStyle");
    Look style = named(id.isEmpty() ? defaultParagraph : id);
    return new Look(style.names(), over(style.layout(), paragraph, "pPr"), style.type());
  }

  /** Returns a run's own properties over those of its character style. */
  Look ofRun(Element run) {
    Look style = named(value(run, "rPr", "rStyle"));
    return new Look(style.names(), Map.of(), over(style.type(), run, "rPr"));
  }

  private Look named(String id) {
    return resolved.computeIfAbsent(id, this::resolve);
  }

  private Look resolve(String first) {
    Look look = new Look(new ArrayList<>(), new HashMap<>(), new HashMap<>());
    for (String id = first; !id.isEmpty() && look.names().size() < LONGEST_CHAIN; ) {
      Element style = styles.get(id);
      String name = style == null ? "" : value(style, "name");
      look.names().add((name.isEmpty() ? id : name).toLowerCase(Locale.ROOT));
      if (style == null) {
        break;
      }
      over(Map.of(), style, "pPr").forEach(look.layout()::putIfAbsent);
      over(Map.of(), style, "rPr").forEach(look.type()::putIfAbsent);
      id = value(style, "basedOn");
    }
    return look;
  }

  /** A list and a level in it are inherited apart, so they count as two properties. */
  private static Map<String, Element> over(Map<String, Element> below, Element owner, String set) {
    Optional<Element> own = SafeXml.child(owner, set);
    if (own.isEmpty()) {
      return below;
    }
    Map<String, Element> all = new HashMap<>(below);
    for (Element property : SafeXml.children(own.get())) {
      for (Element one :
          SafeXml.is(property, "numPr") ? SafeXml.children(property) : List.of(property)) {
        all.put(one.getLocalName(), one);
      }
    }
    return all;
  }

  /** Returns whether a run is hidden, or too small to be read. */
  static boolean isHidden(Look run, Look paragraph) {
    return isOn((run.type().containsKey("vanish") ? run : paragraph).type(), "vanish")
        || SafeXml.number(value((run.type().containsKey("sz") ? run : paragraph).type(), "sz"), 22)
            < 4;
  }

  /** Returns whether a run is white, with no shading of its own or its paragraph's behind it. */
  static boolean isWhite(Look run, Look paragraph) {
    return value(run.type(), "color").equalsIgnoreCase("FFFFFF")
        && !run.type().containsKey("shd")
        && !run.type().containsKey("highlight")
        && !paragraph.layout().containsKey("shd");
  }

  /** What a paragraph's style makes bold or italic is its design, and no emphasis. */
  static Set<Emphasis> emphasis(Look run) {
    Set<Emphasis> all = EnumSet.noneOf(Emphasis.class);
    SWITCHES.forEach(
        (name, emphasis) -> {
          if (isOn(run.type(), name)) {
            all.add(emphasis);
          }
        });
    switch (value(run.type(), "vertAlign")) {
      case "superscript" -> all.add(Emphasis.SUPERSCRIPT);
      case "subscript" -> all.add(Emphasis.SUBSCRIPT);
      default -> {}
    }
    if (run.isCode()) {
      all.add(Emphasis.CODE);
    }
    if (run.names().stream().anyMatch(name -> name.endsWith("link"))) {
      all.remove(Emphasis.UNDERLINED);
    }
    return all;
  }

  private static boolean isOn(Map<String, Element> properties, String name) {
    return properties.containsKey(name) && !OFF.contains(value(properties, name));
  }

  static String value(Map<String, Element> properties, String name) {
    Element property = properties.get(name);
    return property == null ? "" : SafeXml.attribute(property, "val");
  }

  /** Returns the {@code val} of the element at the end of a path, or the empty string. */
  static String value(Element element, String... path) {
    return SafeXml.child(element, path).map(found -> SafeXml.attribute(found, "val")).orElse("");
  }
}
