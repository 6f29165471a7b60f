package dev.ductus.detectors.tone;

import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import java.util.Collections;
import java.util.List;

/** Asks Flan-T5, as it was published, whether a sentence is positive. Its tuning covered that. */
final class Critic {
  private static final String MODEL = "google/flan-t5-small";
  private static final List<String> ANSWERS = List.of("positive", "negative");

  /** The log odds that the model gives to sentences with no opinion in them. */
  private static final double LEAN = 1.3;

  private Critic() {}

  /** Returns each sentence's log odds of being positive. */
  static List<Double> logOdds(Context context, List<String> sentences) {
    Generator generator = Model.load(context, MODEL).generator(Adapter.NONE, Precision.INT8);
    List<String> questions =
        sentences.stream()
            .map(s -> "Review: " + s + " Is this review positive or negative?")
            .toList();
    return generator.score(questions, Collections.nCopies(questions.size(), ANSWERS)).stream()
        .map(logs -> logs[0] - logs[1] - LEAN)
        .toList();
  }
}
