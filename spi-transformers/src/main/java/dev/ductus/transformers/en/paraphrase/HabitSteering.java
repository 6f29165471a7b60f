package dev.ductus.transformers.en.paraphrase;

import com.google.common.collect.Sets;
import dev.ductus.Author;
import dev.ductus.Operators;
import dev.ductus.language.Words;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.StyleRatio;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.StampWords;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Biases a model against the words that a writer overuses, and against copying. Decoding is greedy,
 * so a draft leaves the source only where the model finds another word nearly as good.
 */
final class HabitSteering {
  /** What is taken from the logit of each word of the source, in the first round. */
  private static final double COPYING = 0.7;

  /** The same once the habits' bias has grown, so that a draft changes little but them. */
  private static final double LATER_COPYING = 0.2;

  /** What is taken for each nat by which a word points to the writer, in the first round. */
  private static final double HABIT = 0.6;

  /** What each further round adds to that. */
  private static final double BOLDER = 1.4;

  /** A stronger habit counts as this many nats, so that a term with no synonym can stay. */
  private static final double STRONGEST = 2.5;

  /** A weaker habit is not worth a bias, unless the word is in the source. */
  private static final double WEAKEST = 0.3;

  private static final double BARRED = 100;

  private final Map<String, Double> habits = new HashMap<>();

  HabitSteering(Operators kit, Author author) {
    Fingerprint known = Fingerprint.of(author, kit.analyzer());
    if (known.total(Trait.WORDS) > 0) {
      StyleRatio ratio = StyleRatio.of(known, Background.of(kit));
      for (String word : known.counts(Trait.WORDS).keySet()) {
        double nats = Math.min(STRONGEST, ratio.score(word));
        if (nats >= WEAKEST) {
          habits.put(word, nats);
        }
      }
    }
  }

  /** Returns how to write a sentence's draft. Rounds count from 1. */
  Sampling sampling(String sentence, int round) {
    Map<String, Double> against = new HashMap<>();
    habits.forEach((word, nats) -> against.put(word, (HABIT + BOLDER * (round - 1)) * nats));
    Set<String> words = Set.copyOf(Words.of(sentence));
    words.forEach(word -> against.merge(word, copying(round), Double::sum));
    Sets.difference(StampWords.ALL, words).forEach(word -> against.put(word, BARRED));
    Map<String, Double> bias = new HashMap<>();
    against.forEach(
        (word, amount) -> {
          // A word has no space before it, and a capital, only where it opens the reply.
          bias.put(" " + word, -amount);
          bias.put(Casing.capital(word), -amount);
        });
    return new Sampling(0, 1, 0, bias);
  }

  /** With no habits to steer by, only this can make a later draft bolder. */
  private double copying(int round) {
    return habits.isEmpty() || round == 1 ? COPYING * (1 + COPYING * (round - 1)) : LATER_COPYING;
  }
}
