package dev.ductus.transformers.en.syntax;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import dev.ductus.transformers.en.syntax.TokenPattern.Node;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Reads token patterns. Elements are separated by spaces.
 *
 * <pre>
 * word  ~lemma  *suffix   one token, by its lower-case text, its lemma or its ending
 * NOUN  PAST              one token, by its word class or its form
 * ANY  QUESTION  OPEN  CLOSE  SLASH     any token, and the marks ? ( ) /
 * a|b  a&amp;b  !a             tests on one token: either, both, not
 * &#64;name                   a test or a pattern from classes.txt
 * ( a b / c )             a group, with alternatives
 * x?  x*  x+              repetition, after a test or a group
 * (= a )  (! a )          what must, or must not, follow
 * (&lt; a )  (&lt;! a )         what must, or must not, come before
 * {name a }               a capture
 * ^  $                    before the first word; after the last
 * </pre>
 */
public final class PatternParser {
  /** The most tokens that a repetition or a look behind covers. */
  static final int LONGEST_RUN = 60;

  private static final Splitter ELEMENTS = Splitter.on(' ').omitEmptyStrings();
  private static final Map<String, String> MARKS =
      Map.of("QUESTION", "?", "OPEN", "(", "CLOSE", ")", "SLASH", "/");
  private static final PatternParser ENGLISH = new PatternParser();

  private interface Test {
    boolean holds(TaggedSentence sentence, int index);
  }

  private final Map<String, Test> tests = new HashMap<>();
  private final Map<String, Node> patterns = new HashMap<>();

  private PatternParser() {
    // A line that ends with | or / goes on in the next.
    String joined = String.join("\n", BundledResource.lines(PatternParser.class, "classes.txt"));
    for (String line : Splitter.on('\n').split(joined.replace("|\n", "|").replace("/\n", "/ "))) {
      List<String> sides = Splitter.on(" = ").limit(2).splitToList(line);
      if (sides.get(1).contains(" ")) {
        patterns.put(sides.get(0), whole(sides.get(1)));
      } else {
        tests.put(sides.get(0), test(sides.get(1)));
      }
    }
  }

  /** Reads a pattern, and throws {@link IllegalArgumentException} if it is malformed. */
  public static TokenPattern parse(String source) {
    String first = ELEMENTS.splitToStream(source).findFirst().orElse("");
    boolean literal = first.matches("~?[a-z',;.]+(?:\\|~?[a-z',;.]+)*");
    Set<String> triggers = literal ? Set.copyOf(Splitter.on('|').splitToList(first)) : Set.of();
    return new TokenPattern(ENGLISH.whole(source), triggers);
  }

  private Node whole(String source) {
    PeekingIterator<String> in = Iterators.peekingIterator(ELEMENTS.split(source).iterator());
    Node node = choice(in);
    if (in.hasNext()) {
      throw new IllegalArgumentException("Stray '" + requireNonNull(in.next()) + "' in: " + source);
    }
    return node;
  }

  private Node choice(PeekingIterator<String> in) {
    Node first = sequence(in);
    if (!in.hasNext() || !requireNonNull(in.peek()).equals("/")) {
      return first;
    }
    requireNonNull(in.next());
    Node rest = choice(in);
    return (state, i, next) -> first.match(state, i, next) || rest.match(state, i, next);
  }

  private Node sequence(PeekingIterator<String> in) {
    if (!in.hasNext() || requireNonNull(in.peek()).matches("/|}|\\)[?*+]?")) {
      return (state, i, next) -> next.test(i);
    }
    Node head = element(in);
    Node tail = sequence(in);
    return (state, i, next) -> head.match(state, i, at -> tail.match(state, at, next));
  }

  private Node element(PeekingIterator<String> in) {
    String text = requireNonNull(in.next());
    if (text.startsWith("(") || text.startsWith("{")) {
      Node inner = choice(in);
      if (!in.hasNext()) {
        throw new IllegalArgumentException("Unclosed '" + text + "'");
      }
      return repeated(group(text, inner), requireNonNull(in.next()));
    }
    if (text.equals("^")) {
      return (state, i, next) -> i == state.sentence.first() && next.test(i);
    }
    if (text.equals("$")) {
      return (state, i, next) -> noWordFrom(state.sentence, i) && next.test(i);
    }
    String bare = text.matches(".+[?*+]") ? text.substring(0, text.length() - 1) : text;
    Node named = patterns.get(bare);
    if (named != null) {
      return repeated(named, text);
    }
    Test test = test(bare);
    return repeated(
        (state, i, next) ->
            i < state.sentence.size()
                && test.holds(state.sentence, i)
                && state.step()
                && next.test(i + 1),
        text);
  }

  private static Node group(String opening, Node inner) {
    return switch (opening) {
      case "(" -> inner;
      case "(=" -> (state, i, next) -> inner.match(state, i, at -> true) && next.test(i);
      case "(!" -> (state, i, next) -> !inner.match(state, i, at -> true) && next.test(i);
      case "(<" -> (state, i, next) -> TokenPattern.endsAt(inner, state, i) && next.test(i);
      case "(<!" -> (state, i, next) -> !TokenPattern.endsAt(inner, state, i) && next.test(i);
      default -> capture(opening.substring(1), inner);
    };
  }

  private static Node capture(String name, Node inner) {
    return (state, i, next) ->
        inner.match(
            state,
            i,
            at -> {
              if (at > i) {
                state.captures.put(name, new Range(i, at));
              }
              if (next.test(at)) {
                return true;
              }
              state.captures.remove(name);
              return false;
            });
  }

  private static Node repeated(Node node, String text) {
    return switch (text.length() == 1 ? ' ' : text.charAt(text.length() - 1)) {
      case '?' -> (state, i, next) -> node.match(state, i, next) || next.test(i);
      case '*' -> (state, i, next) -> star(node, state, i, i, next);
      case '+' -> (state, i, next) -> node.match(state, i, at -> star(node, state, i, at, next));
      default -> node;
    };
  }

  private static boolean star(
      Node node, TokenPattern.State state, int start, int i, IntPredicate next) {
    return (i - start < LONGEST_RUN
            && node.match(state, i, at -> at > i && star(node, state, start, at, next)))
        || next.test(i);
  }

  private static boolean noWordFrom(TaggedSentence sentence, int index) {
    for (int i = index; i < sentence.size(); i++) {
      if (sentence.token(i).isWord()) {
        return false;
      }
    }
    return true;
  }

  private Test test(String source) {
    Set<String> words = new HashSet<>();
    Set<String> lemmas = new HashSet<>();
    List<Test> others = new ArrayList<>();
    for (String option : Splitter.on('|').split(source)) {
      if (option.matches("[^A-Z&@*~!]+|!")) {
        words.add(option);
      } else if (option.matches("~[a-z]+")) {
        lemmas.add(option.substring(1));
      } else {
        others.add(
            Splitter.on('&')
                .splitToStream(option)
                .map(this::simple)
                .reduce((a, b) -> (s, i) -> a.holds(s, i) && b.holds(s, i))
                .orElseThrow());
      }
    }
    if (!words.isEmpty()) {
      others.add((s, i) -> words.contains(s.word(i)));
    }
    if (!lemmas.isEmpty()) {
      others.add((s, i) -> lemmas.contains(s.token(i).lemma()));
    }
    return others.stream().reduce((a, b) -> (s, i) -> a.holds(s, i) || b.holds(s, i)).orElseThrow();
  }

  private Test simple(String source) {
    String rest = source.substring(1);
    if (source.startsWith("!")) {
      Test negated = simple(rest);
      return (s, i) -> !negated.holds(s, i);
    }
    if (source.startsWith("~")) {
      return (s, i) -> s.token(i).lemma().equals(rest);
    }
    if (source.startsWith("*")) {
      return (s, i) -> s.word(i).endsWith(rest);
    }
    if (source.equals("ANY")) {
      return (s, i) -> true;
    }
    if (source.matches("[^A-Z@]+") || MARKS.containsKey(source)) {
      String word = MARKS.getOrDefault(source, source);
      return (s, i) -> s.word(i).equals(word);
    }
    PartOfSpeech pos = Enums.getIfPresent(PartOfSpeech.class, source).orNull();
    Form form = Enums.getIfPresent(Form.class, source).orNull();
    Test named = tests.get(source);
    if (named != null) {
      return named;
    }
    if (pos == null && form == null) {
      throw new IllegalArgumentException("Unknown test '" + source + "'");
    }
    return (s, i) -> s.token(i).pos() == pos || s.token(i).form() == form;
  }
}
