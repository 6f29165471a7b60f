package dev.ductus.language.en.tone;

import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.ductus.Span;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
public final class SubstitutionTable {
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
      List<String> options) {
    /** Returns whether a match could open with these characters. */
    boolean mayOpenWith(String opening) {
      Matcher matcher = pattern.matcher(opening);
      return matcher.lookingAt() || matcher.hitEnd();
    }
  }

  private static final Pattern LINE =
      Pattern.compile("(?:(.*)\\{(?!\\d))?(.+?) (<>|<|>) ([^}]+)(?:}(.*))?");
  private static final Pattern NAME = Pattern.compile("@[a-z]+");
  private static final Pattern VERB = Pattern.compile("~([a-z]+)");
  private static final Splitter OPTIONS = Splitter.on(" / ");
  private static final List<Form> FORMS =
      List.of(Form.BASE, Form.THIRD_PERSON, Form.PAST, Form.PAST_PARTICIPLE, Form.GERUND);
  private static final int CONTEXT = 80;
  private static final int OPENING = 3;
  private static final int MOST_OPENINGS = 20_000;

  /** A word boundary, which a mark such as a comma does not need. */
  private static final String START = "(?:(?<![\\w'@#/]|\\w[-.])|(?![\\w'&]))";

  private static final Predicate<String> BEFORE_PARTICIPLE =
      before(
          "(?:ha(?:s|ve|d|ving)|is|are|was|were|be|been|being)(?:n't)?(?:"
              + " (?:not|also|never|already|\\w+ly))?|\\w+'ve");

  private final List<Rule> rules = new ArrayList<>();
  private final Set<String> offered = new HashSet<>();

  /** The few rules worth trying at a place, by the characters that stand there. */
  private final LoadingCache<String, List<Rule>> byOpening =
      CacheBuilder.newBuilder()
          .maximumSize(MOST_OPENINGS)
          .build(
              CacheLoader.from(
                  opening -> rules.stream().filter(r -> r.mayOpenWith(opening)).toList()));

  /** Reads a table's lines. */
  public SubstitutionTable(List<String> lines, Morphology morphology) {
    Map<String, String> names = new HashMap<>();
    for (String line : lines) {
      int equals = line.indexOf(" = ");
      if (equals > 0) {
        names.put(
            line.substring(0, equals), "(?:" + expand(line.substring(equals + 3), names) + ")");
      } else {
        String past = inflect(line, Form.PAST, morphology);
        boolean irregular = !past.equals(inflect(line, Form.PAST_PARTICIPLE, morphology));
        for (String inflected :
            FORMS.stream().map(form -> inflect(line, form, morphology)).distinct().toList()) {
          // "Has provided" must become "has given", though "provided" alone becomes "gave".
          add(expand(inflected, names), irregular && inflected.equals(past));
        }
      }
    }
  }

  /** Puts each name's pattern in its place. */
  static String expand(String line, Map<String, String> names) {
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

  private void add(String line, boolean simplePast) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      throw new IllegalArgumentException("Not a line of swaps: " + line);
    }
    Predicate<String> stated = before(Objects.toString(parts.group(1), ""));
    Predicate<String> before = simplePast ? stated.and(BEFORE_PARTICIPLE.negate()) : stated;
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
        Pattern.compile("(?i)" + START + "(?:" + any + ")(?!(?<=\\w)(?:[\\w/@]|[-'.]\\w))");
    List<String> options = OPTIONS.splitToStream(written).map(o -> o.equals("-") ? "" : o).toList();
    rules.add(new Rule(side, pattern, before, after, options));
    offered.addAll(Words.of(written));
  }

  private static Predicate<String> before(String source) {
    return context(source, "(?:(?<![\\w'])|(?![\\w']))(?:%s)\\s*$");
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
    List<Side> wanted = List.of(sides);
    List<Site> found = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      char here = text.charAt(at);
      boolean inWord =
          at > 0
              && Character.isLetterOrDigit(here)
              && Character.isLetterOrDigit(text.charAt(at - 1));
      if (here != ' ' && !inWord) {
        for (Rule rule :
            byOpening.getUnchecked(text.substring(at, Math.min(text.length(), at + OPENING)))) {
          if (wanted.contains(rule.side())) {
            match(rule, text, at).ifPresent(found::add);
          }
        }
      }
    }
    found.sort(Comparator.comparingInt(site -> -site.span().length()));
    BitSet taken = new BitSet();
    List<Site> kept = new ArrayList<>();
    for (Site site : found) {
      if (taken.get(site.span().start(), site.span().end()).isEmpty()) {
        taken.set(site.span().start(), site.span().end());
        kept.add(site);
      }
    }
    kept.sort(Comparator.comparing(Site::span));
    return kept;
  }

  private static Optional<Site> match(Rule rule, String text, int at) {
    Matcher m = rule.pattern().matcher(text).region(at, text.length()).useTransparentBounds(true);
    if (m.lookingAt()
        && m.end() > at
        && rule.before().test(text.substring(Math.max(0, at - CONTEXT), at))
        && rule.after().test(text.substring(m.end(), Math.min(text.length(), m.end() + CONTEXT)))) {
      List<String> options = rule.options().stream().map(option -> fill(option, m)).toList();
      return Optional.of(new Site(new Span(at, m.end()), rule.side(), options));
    }
    return Optional.empty();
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
