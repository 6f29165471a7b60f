package dev.ductus.transformers.en.rules;

import dev.ductus.Reason;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One group of a {@link RuleBook}: what it finds, where that is safe, and what it may write. */
record Rule(
    Reason reason,
    List<TokenPattern> sources,
    List<RuleTemplate> targets,
    @Nullable TokenPattern head,
    List<Surroundings> when,
    List<Surroundings> unless,
    double confidence,
    List<String> firing,
    List<String> silent) {

  /** What stands on either side of a match. A side that is absent can be anything. */
  record Surroundings(@Nullable TokenPattern left, @Nullable TokenPattern right) {
    boolean hold(TaggedSentence sentence, Range range) {
      return (right == null || right.startsAt(sentence, range.to()))
          && (left == null || left.endsAt(sentence, range.from()));
    }
  }

  boolean isSafe(TaggedSentence sentence, Range range) {
    return (head == null || head.startsAt(sentence, range.from()))
        && (when.isEmpty() || when.stream().anyMatch(around -> around.hold(sentence, range)))
        && unless.stream().noneMatch(around -> around.hold(sentence, range));
  }
}
