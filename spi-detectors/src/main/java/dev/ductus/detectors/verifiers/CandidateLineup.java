package dev.ductus.detectors.verifiers;

import dev.ductus.Corpus;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.LanguageFilter;
import dev.ductus.detectors.verifiers.features.MemoTable;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.ShingleIndex;
import dev.ductus.detectors.verifiers.features.Tokenization;
import dev.ductus.detectors.verifiers.features.TokenizedText;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.detectors.verifiers.methods.VerificationMethod;
import dev.ductus.language.LanguageIdentifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The candidates of a case, as far as they write in one language. */
final class CandidateLineup {
  final Tokenization tokenization;

  /** The candidates with enough text, and their names. */
  final List<AuthorSamples> writers = new ArrayList<>();

  final List<String> names = new ArrayList<>();

  /** Why each of the others cannot be judged. */
  final Map<String, String> unusable = new LinkedHashMap<>();

  /** The candidates who have writing in another language too. */
  final Set<String> bilingual = new HashSet<>();

  final Optional<Population> usersReference;
  private final VerifierConfig config;
  private final ReferenceChooser references;
  private final MemoTable memo = new MemoTable();

  CandidateLineup(
      VerifierConfig config,
      Tokenization tokenization,
      Corpus corpus,
      Optional<Population> usersReference) {
    this.config = config;
    this.tokenization = tokenization;
    this.usersReference = usersReference;
    LanguageFilter filter = new LanguageFilter(config.identifier, tokenization.language());
    corpus
        .authors()
        .forEach(
            (name, author) -> {
              AuthorSamples writer = new AuthorSamples(filter.apply(author), tokenization);
              if (!writer.author.equals(author)) {
                bilingual.add(name);
              }
              objection(name, writer)
                  .ifPresentOrElse(
                      reason -> unusable.put(name, reason),
                      () -> {
                        names.add(name);
                        writers.add(writer);
                      });
            });
    references = new ReferenceChooser(config, tokenization, writers, usersReference);
  }

  private Optional<String> objection(String name, AuthorSamples writer) {
    if (config.method.needsEnglish() && !tokenization.isEnglish()) {
      return Optional.of(
          "'%s' reads only English, and the questioned text is in %s"
              .formatted(config.id, language()));
    }
    int words = config.method.words(writer);
    if (words >= config.minWords) {
      return Optional.empty();
    }
    if (bilingual.contains(name)) {
      return Optional.of(
          "The questioned text is in %s, and the known texts are not".formatted(language()));
    }
    return Optional.of(
        words == 0 && writer.hasProfile()
            ? "The profile lacks %s, which '%s' needs"
                .formatted(config.method.profileNeeds(), config.id)
            : "Too little text: the known texts have %d words, and %d are needed"
                .formatted(words, config.minWords));
  }

  String language() {
    return LanguageIdentifier.name(tokenization.language());
  }

  /** Returns the reference's pieces by whoever has this text there. */
  BitSet writersOf(WritingSample questioned) {
    return usersReference.map(r -> r.writersOf(questioned.tokenized())).orElseGet(BitSet::new);
  }

  /** Returns a candidate, learnt without the reference's {@code barred} pieces or their own. */
  LearntCandidate learnt(int candidate, BitSet barred) {
    Supplier<LearntCandidate> learn =
        () ->
            LearntCandidate.of(
                names.get(candidate),
                writers.get(candidate),
                config.method,
                references.choose(candidate, barred));
    return barred.isEmpty() ? memo.get(candidate, learn) : learn.get();
  }

  boolean isLarge() {
    return references.isLarge();
  }

  Optional<VerificationMethod.Ranker> ranker() {
    return memo.get(
        VerificationMethod.Ranker.class,
        () ->
            writers.size() < 2
                ? Optional.empty()
                : config.method.ranker(writers, references.lineup));
  }

  /** Returns about how many of the text's words each candidate's texts repeat. */
  int[] wordsSharedWith(TokenizedText text) {
    return memo.get(
            ShingleIndex.class,
            () -> new ShingleIndex(writers.stream().map(AuthorSamples::tokenized).toList()))
        .wordsSharedWith(text);
  }
}
