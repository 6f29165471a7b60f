package dev.ductus.transformers.en.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** A regular expression over tagged tokens. {@link PatternParser} gives the notation. */
public final class TokenPattern {
  /** Backtracking stops here, so that no sentence can stall a search. It then finds nothing. */
  private static final int STEP_LIMIT = 20_000;

  /** Part of a pattern. It calls {@code next} with each index at which it could end. */
  interface Node {
    boolean match(State state, int index, IntPredicate next);
  }

  /** One search in one sentence. */
  static final class State {
    final TaggedSentence sentence;
    final Map<String, Range> captures = new HashMap<>();
    private int steps;

    State(TaggedSentence sentence) {
      this.sentence = sentence;
    }

    boolean step() {
      return ++steps < STEP_LIMIT;
    }
  }

  /**
   * Some tokens of a sentence.
   *
   * @param from the first index
   * @param to the index after the last
   */
  public record Range(int from, int to) {}

  /**
   * Where a pattern matched.
   *
   * @param range all the tokens
   * @param captures the named groups that took at least one token
   */
  public record Match(Range range, Map<String, Range> captures) {}

  private final Node root;
  private final Set<String> triggers;

  TokenPattern(Node root, Set<String> triggers) {
    this.root = root;
    this.triggers = triggers;
  }

  /** Returns the words and ~lemmas that a match can start with, or none if it could be any. */
  public Set<String> triggers() {
    return triggers;
  }

  /** Returns the first match that starts at {@code index}. */
  public Optional<Match> matchAt(TaggedSentence sentence, int index) {
    State state = new State(sentence);
    int[] end = {index};
    boolean found =
        root.match(
            state,
            index,
            at -> {
              end[0] = at;
              return true;
            });
    return found && state.step()
        ? Optional.of(new Match(new Range(index, end[0]), Map.copyOf(state.captures)))
        : Optional.empty();
  }

  /** Returns whether a match starts at {@code index}. */
  public boolean startsAt(TaggedSentence sentence, int index) {
    return matchAt(sentence, index).isPresent();
  }

  /** Returns whether a match ends just before {@code index}. */
  public boolean endsAt(TaggedSentence sentence, int index) {
    return endsAt(root, new State(sentence), index);
  }

  static boolean endsAt(Node node, State state, int index) {
    for (int from = index; from >= Math.max(0, index - PatternParser.LONGEST_RUN); from--) {
      if (node.match(state, from, at -> at == index)) {
        return true;
      }
    }
    return false;
  }
}
