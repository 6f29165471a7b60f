package dev.ductus.transformers.style;

import com.google.common.collect.Sets;
import dev.ductus.Span;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Commitments;
import dev.ductus.language.Morphology;
import dev.ductus.language.StopWords;
import dev.ductus.language.WordNet;
import dev.ductus.language.Words;
import dev.ductus.language.tone.Swaps.Site;
import dev.ductus.spi.Context;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides whether a model's draft says what its source does. The rules' own drafts need no check.
 */
final class Fidelity {
  private static final List<Set<String>> PERSONS =
      List.of(
          Set.of("i", "me", "my", "mine", "myself", "we", "us", "our"),
          Set.of("you", "your", "yours", "yourself"),
          Set.of("he", "him", "his", "himself"),
          Set.of("she", "her", "hers", "herself"));
  private static final int COMMON_SENSES = 2;

  private final Style style;
  private final WordNet wordNet;
  private final Morphology morphology;

  Fidelity(Style style, Context context) {
    this.style = style;
    this.wordNet = WordNet.of(context);
    this.morphology = Morphology.of(context);
  }

  /**
   * Returns whether a draft keeps the source's names, numbers, persons and stance, brings in no
   * word but a synonym or one of the style's own, and drops none without a word in its place.
   *
   * @param reference what the rules made of the source, which may have spelt out "dont" or "u"
   */
  boolean holds(String source, String reference, String draft) {
    if (!agrees(source, draft) && !agrees(reference, draft)) {
      return false;
    }
    List<Site> sites = style.sites(source);
    Set<String> before = content(source);
    Set<String> after = content(draft);
    Set<String> lost = new HashSet<>();
    for (Span span : Words.spans(source)) {
      String word = Words.fold(span.of(source));
      if (sites.stream().anyMatch(site -> site.span().overlaps(span))) {
        continue;
      }
      boolean name =
          span.start() > 0 && span.of(source).matches("\\p{Lu}\\p{Ll}.*") && before.contains(word);
      if (name && !draft.contains(span.of(source))) {
        return false;
      }
      if (before.contains(word)
          && after.stream().noneMatch(other -> other.equals(word) || related(word, other))) {
        lost.add(word);
      }
    }
    Set<String> gained =
        new HashSet<>(Sets.difference(after, Sets.union(before, content(reference))));
    gained.removeIf(
        word -> Sets.difference(before, after).stream().anyMatch(old -> related(old, word)));
    List<String> options =
        Words.of(
            sites.stream()
                .flatMap(site -> site.options().stream())
                .collect(Collectors.joining(" ")));
    return gained.stream().allMatch(word -> options.contains(word) || style.offers(word))
        && gained.size() <= sites.size() + lost.size() + 1
        && lost.size() <= Math.min(1, gained.size());
  }

  private boolean agrees(String source, String draft) {
    Commitments before = Commitments.of(source);
    Commitments after = Commitments.of(draft);
    return before.numbers().equals(after.numbers())
        && (!style.keepsStance() || before.negations() == after.negations())
        && (source.contains("?") || !draft.contains("?"))
        && persons(source).equals(persons(draft));
  }

  private static List<Boolean> persons(String text) {
    List<String> words = Words.of(text.replace('\'', ' '));
    return PERSONS.stream().map(forms -> words.stream().anyMatch(forms::contains)).toList();
  }

  private static Set<String> content(String text) {
    return Words.of(text).stream()
        .filter(word -> !StopWords.contains(word))
        .collect(Collectors.toSet());
  }

  /** Returns whether two words are forms of one lemma, or of synonyms in a common sense. */
  private boolean related(String word, String other) {
    for (PartOfSpeech pos : WordNet.CLASSES) {
      Set<String> others = lemmas(other, pos).collect(Collectors.toSet());
      if (!others.isEmpty()
          && lemmas(word, pos)
              .flatMap(lemma -> Stream.concat(Stream.of(lemma), synonyms(lemma, pos)))
              .anyMatch(others::contains)) {
        return true;
      }
    }
    return false;
  }

  private Stream<String> lemmas(String word, PartOfSpeech pos) {
    return morphology.readings(word, pos).stream().map(Morphology.Reading::lemma);
  }

  private Stream<String> synonyms(String lemma, PartOfSpeech pos) {
    return wordNet.senses(lemma, pos).stream()
        .limit(COMMON_SENSES)
        .flatMap(sense -> sense.synonyms().stream());
  }
}
