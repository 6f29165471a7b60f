package dev.ductus.documents;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/**
 * What a page's own style sheets and {@code style} attributes hide or emphasise. Selectors with a
 * pseudo-class are passed over, as are rules for print or for some sizes of screen.
 */
final class CssRules {
  static final CssRules NONE = new CssRules();

  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?<![\\w-])(display|visibility|opacity|font-(?:size|weight|style)|left|text-indent"
              + "|mso-hide|mso-element)\\s*+:([^;!]*+)");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)|<!--|-->");
  private static final Pattern SIMPLE = Pattern.compile("[\\w\\s.#>\\[\\]=\"'-]{1,200}+");
  private static final Pattern LAST_NAME = Pattern.compile("[.#]?[\\w-]++$");
  private static final Pattern ALWAYS = Pattern.compile("(?i)@media\\s++(?:screen|all)");
  private static final Pattern NOUGHT = Pattern.compile("[0.]++[a-z%]*+");
  private static final Pattern OFF_SCREEN = Pattern.compile("-\\d{4,}+[a-z]++|-\\d{3}r?em");
  private static final Pattern BOLD = Pattern.compile("bold(?:er)?|[6-9]00");

  /** More rules than this for one name are taken for noise, or each element would meet all. */
  private static final int MOST_FOR_A_NAME = 50;

  private final Map<String, List<CssRule>> byLastName = new HashMap<>();
  private int count;

  private record CssRule(Evaluator selector, long rank, Map<String, String> declarations) {}

  private CssRules() {}

  static CssRules of(Element page) {
    CssRules rules = new CssRules();
    for (Element sheet : page.getElementsByTag("style")) {
      if (!sheet.attr("media").equalsIgnoreCase("print")) {
        rules.addSheet(COMMENT.matcher(sheet.data()).replaceAll(" "));
      }
    }
    return rules;
  }

  private void addSheet(String css) {
    int skipped = 0;
    int start = 0;
    String selectors = "";
    for (int i = 0; i < css.length(); i++) {
      char c = css.charAt(i);
      if (c == '{') {
        selectors = css.substring(start, i);
        selectors = selectors.substring(selectors.lastIndexOf(';') + 1).strip();
        boolean conditional = selectors.startsWith("@") && !ALWAYS.matcher(selectors).matches();
        skipped += skipped > 0 || conditional ? 1 : 0;
        start = i + 1;
      } else if (c == '}') {
        if (skipped == 0) {
          add(selectors, declarations(css.substring(start, i)));
        }
        skipped = Math.max(0, skipped - 1);
        start = i + 1;
      }
    }
  }

  private void add(String selectors, Map<String, String> declarations) {
    for (String selector : selectors.split(",", -1)) {
      if (!declarations.isEmpty() && SIMPLE.matcher(selector).matches()) {
        Matcher last = LAST_NAME.matcher(selector.strip());
        List<CssRule> rules =
            byLastName.computeIfAbsent(
                last.find() ? last.group().toLowerCase(Locale.ROOT) : "", key -> new ArrayList<>());
        long specificity =
            selector.chars().map(c -> c == '#' ? 100 : c == '.' || c == '[' ? 1 : 0).sum();
        try {
          if (rules.size() < MOST_FOR_A_NAME) {
            rules.add(
                new CssRule(
                    Selector.evaluatorOf(selector), (specificity << 32) + count++, declarations));
          }
        } catch (Selector.SelectorParseException | IllegalArgumentException e) {
          // A browser passes over a rule that it cannot parse, too.
        }
      }
    }
  }

  private static Map<String, String> declarations(String css) {
    Map<String, String> found = new HashMap<>();
    DECLARATION
        .matcher(css.toLowerCase(Locale.ROOT))
        .results()
        .forEach(declaration -> found.put(declaration.group(1), declaration.group(2).strip()));
    return found;
  }

  /** Returns the declarations that hold for an element itself, without those that it inherits. */
  Map<String, String> styleOf(Element element) {
    Map<String, String> style = new HashMap<>();
    if (!byLastName.isEmpty()) {
      Stream.concat(
              Stream.of("", element.normalName(), "#" + element.id()),
              element.classNames().stream().map(name -> "." + name))
          .flatMap(key -> byLastName.getOrDefault(key.toLowerCase(Locale.ROOT), List.of()).stream())
          .filter(rule -> element.is(rule.selector()))
          .sorted(Comparator.comparingLong(CssRule::rank))
          .forEach(rule -> style.putAll(rule.declarations()));
    }
    if (element.hasAttr("style")) {
      style.putAll(declarations(element.attr("style")));
    }
    return style;
  }

  /** A font size of nought is also a trick of layout, which the element's children undo. */
  static boolean hides(Map<String, String> style, Element element) {
    return !style.isEmpty()
        && ("none".equals(style.get("display"))
            || "all".equals(style.get("mso-hide"))
            || style.getOrDefault("visibility", "").matches("hidden|collapse")
            || is(NOUGHT, style, "opacity")
            || (is(NOUGHT, style, "font-size") && !element.ownText().isBlank())
            || is(OFF_SCREEN, style, "left")
            || is(OFF_SCREEN, style, "text-indent"));
  }

  /** Returns a tag's emphasis as its style changes it. */
  static Set<Emphasis> emphasis(Map<String, String> style, Set<Emphasis> ofTag) {
    Set<Emphasis> all = EnumSet.noneOf(Emphasis.class);
    all.addAll(ofTag);
    if (is(BOLD, style, "font-weight")) {
      all.add(Emphasis.STRONG);
    } else if (style.containsKey("font-weight")) {
      all.remove(Emphasis.STRONG);
    }
    if ("italic".equals(style.get("font-style"))) {
      all.add(Emphasis.ITALIC);
    }
    return all;
  }

  private static boolean is(Pattern value, Map<String, String> style, String property) {
    return value.matcher(style.getOrDefault(property, "")).matches();
  }
}
