package dev.ductus.transformers.en.rules;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import dev.ductus.Edit;
import dev.ductus.language.en.Morphology;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import dev.ductus.transformers.en.syntax.TokenPattern.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules of one file, indexed by the word that starts a match. */
final class RuleBook {
  private static final String ANY_WORD = "";

  private record Source(Rule rule, TokenPattern pattern) {}

  private final ImmutableListMultimap<String, Source> byTrigger;

  RuleBook(List<Rule> rules) {
    ImmutableListMultimap.Builder<String, Source> index = ImmutableListMultimap.builder();
    for (Rule rule : rules) {
      for (TokenPattern pattern : rule.sources()) {
        for (String word : pattern.triggers().isEmpty() ? List.of(ANY_WORD) : pattern.triggers()) {
          index.put(word, new Source(rule, pattern));
        }
      }
    }
    byTrigger = index.build();
  }

  List<Edit> find(TaggedSentence sentence, Set<String> recentNouns, Morphology morphology) {
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < sentence.size(); i++) {
      for (Source source :
          Iterables.concat(
              byTrigger.get(sentence.word(i)),
              byTrigger.get("~" + sentence.token(i).lemma()),
              byTrigger.get(ANY_WORD))) {
        Rule rule = source.rule();
        Optional<Match> match = source.pattern().matchAt(sentence, i);
        if (match.isPresent() && rule.isSafe(sentence, match.get(), recentNouns)) {
          for (RuleTemplate target : rule.targets()) {
            target
                .fill(sentence, match.get(), morphology)
                .flatMap(rewrite -> rewrite.toEdit(rule.reason()))
                .ifPresent(edit -> edits.add(edit.withConfidence(rule.confidence())));
          }
        }
      }
    }
    return edits;
  }
}
