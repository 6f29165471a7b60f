package dev.ductus.language.tone;

import com.google.common.base.Splitter;
import dev.ductus.Span;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Morphology;
import dev.ductus.language.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A table of wordings that say one thing in two tones. It reads plain text and not tags, since
 * taggers fail on the chat and abuse that it is for. It is immutable. A line is one of these:
 *
 * <pre>
 * a / b &lt;&gt; c / d       either side is found, and offers the other's wordings in order
 * a &gt; c / d            only the left is found; likewise &lt; for the right
 * before {a &gt; c} after   only between these; "!" in front of either means "unless"
 * &#64;name = a|b          a name for use in later patterns
 * </pre>
 *
 * What is found is a regular expression, matched to whole words in any case. What is offered may
 * cite its groups, and "-" is nothing. A line with ~verbs stands for a line in each of their forms.
 */
public final class Swaps {
  /** A side of the table. */
  public enum Side {
    /** Before the arrow. */
    LEFT,
    /** After the arrow. */
    RIGHT
  }

  /**
   * A wording that was found.
   *
   * @param span where it stands
   * @param side the side that it is from
   * @param options what the other side offers, the usual one first
   */
  public record Site(Span span, Side side, List<String> options) {}

  private record Rule(
      Side side,
      Pattern pattern,
      Predicate<String> before,
      Predicate<String> after,
      List<String> options) {}

  private static final Pattern LINE =
      Pattern.compile("(?:(.*)\\{(?!\\d))?(.+?) (<>|<|>) ([^}]+)(?:}(.*))?");
  private static final Pattern NAME = Pattern.compile("@[a-z]+");
  private static final Pattern VERB = Pattern.compile("~([a-z]+)");
  private static final Splitter OPTIONS = Splitter.on(" / ");
  private static final List<Form> FORMS =
      List.of(Form.BASE, Form.THIRD_PERSON, Form.PAST, Form.PAST_PARTICIPLE, Form.GERUND);
  private static final int CONTEXT = 80;

  private final List<Rule> rules = new ArrayList<>();
  private final Set<String> offered = new HashSet<>();

  /** Reads a table's lines. */
  public Swaps(List<String> lines, Morphology morphology) {
    Map<String, String> names = new HashMap<>();
    for (String line : lines) {
      int equals = line.indexOf(" = ");
      if (equals > 0) {
        names.put(
            line.substring(0, equals), "(?:" + expand(line.substring(equals + 3), names) + ")");
      } else {
        FORMS.stream()
            .map(form -> inflect(line, form, morphology))
            .distinct()
            .forEach(l -> add(expand(l, names)));
      }
    }
  }

  private static String expand(String line, Map<String, String> names) {
    return NAME.matcher(line)
        .replaceAll(
            m -> Matcher.quoteReplacement(Objects.requireNonNull(names.get(m.group()), m.group())));
  }

  /** Where a verb's form is in doubt, as in "put", the first form wins by coming first. */
  private static String inflect(String line, Form form, Morphology morphology) {
    return VERB.matcher(line)
        .replaceAll(
            m -> morphology.inflect(m.group(1), PartOfSpeech.VERB, form).orElse(m.group(1)));
  }

  private void add(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      throw new IllegalArgumentException("Not a line of swaps: " + line);
    }
    Predicate<String> before =
        context(Objects.toString(parts.group(1), ""), "(?<![\\w'])(?:%s)\\s*$");
    Predicate<String> after =
        context(Objects.toString(parts.group(5), ""), "^\\s*(?:%s)(?!(?<=\\w)[\\w'])");
    if (!parts.group(3).equals("<")) {
      add(Side.LEFT, parts.group(2), parts.group(4), before, after);
    }
    if (!parts.group(3).equals(">")) {
      add(Side.RIGHT, parts.group(4), parts.group(2), before, after);
    }
  }

  private void add(
      Side side, String found, String written, Predicate<String> before, Predicate<String> after) {
    String any = String.join("|", OPTIONS.split(found));
    Pattern pattern =
        Pattern.compile(
            "(?i)(?<![\\w'@#/]|\\w[-.])(?:" + any + ")(?!(?<=\\w)(?:[\\w/@]|[-'.]\\w))");
    List<String> options = OPTIONS.splitToStream(written).map(o -> o.equals("-") ? "" : o).toList();
    rules.add(new Rule(side, pattern, before, after, options));
    offered.addAll(Words.of(written));
  }

  private static Predicate<String> context(String source, String frame) {
    String regex = source.strip();
    if (regex.isEmpty()) {
      return text -> true;
    }
    return regex.startsWith("!")
        ? context(regex.substring(1), frame).negate()
        : Pattern.compile("(?i)" + frame.formatted(regex)).asPredicate();
  }

  /** Returns the wordings of these sides, in text order. Of two that overlap, the longer wins. */
  public List<Site> find(String text, Side... sides) {
    List<Site> found = new ArrayList<>();
    for (Rule rule : rules) {
      for (Matcher m = rule.pattern().matcher(text);
          List.of(sides).contains(rule.side()) && m.find(); ) {
        if (m.end() > m.start()
            && rule.before().test(text.substring(Math.max(0, m.start() - CONTEXT), m.start()))
            && rule.after()
                .test(text.substring(m.end(), Math.min(text.length(), m.end() + CONTEXT)))) {
          List<String> options = rule.options().stream().map(option -> fill(option, m)).toList();
          found.add(new Site(new Span(m.start(), m.end()), rule.side(), options));
        }
      }
    }
    found.sort(Comparator.comparingInt(site -> -site.span().length()));
    List<Site> kept = new ArrayList<>();
    for (Site site : found) {
      if (kept.stream().noneMatch(other -> other.span().overlaps(site.span()))) {
        kept.add(site);
      }
    }
    kept.sort(Comparator.comparing(Site::span));
    return kept;
  }

  private static String fill(String option, Matcher match) {
    String filled = option;
    for (int group = 1; group <= match.groupCount() && filled.contains("$"); group++) {
      String text = Objects.toString(match.group(group), "");
      // The capital belongs to the sentence and not to the word, which may no longer come first.
      boolean opens = match.start(group) == 0 && text.matches("\\p{Lu}\\p{Ll}.*");
      filled = filled.replace("$" + group, opens ? text.toLowerCase(Locale.ROOT) : text);
    }
    return filled;
  }

  /** Returns whether some line offers this lower-case word. */
  public boolean offers(String word) {
    return offered.contains(word);
  }
}
