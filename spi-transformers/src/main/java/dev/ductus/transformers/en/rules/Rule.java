package dev.ductus.transformers.en.rules;

import static java.util.Objects.requireNonNull;

import dev.ductus.Reason;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import dev.ductus.transformers.en.syntax.TokenPattern.Match;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One group of a {@link RuleBook}: what it finds, where that is safe, and what it may write. */
record Rule(
    Reason reason,
    List<TokenPattern> sources,
    List<RuleTemplate> targets,
    @Nullable TokenPattern head,
    List<Surroundings> when,
    List<Surroundings> unless,
    @Nullable String recalled,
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

  boolean isSafe(TaggedSentence sentence, Match match, Set<String> recentNouns) {
    Range range = match.range();
    return (head == null || head.startsAt(sentence, range.from()))
        && (recalled == null
            || recentNouns.contains(
                sentence.token(requireNonNull(match.captures().get(recalled)).from()).lemma()))
        && (when.isEmpty() || when.stream().anyMatch(around -> around.hold(sentence, range)))
        && unless.stream().noneMatch(around -> around.hold(sentence, range));
  }
}
