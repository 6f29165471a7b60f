package dev.ductus.training.encoder;

import dev.ductus.Encoder;
import dev.ductus.Operators;
import dev.ductus.Settings;
import dev.ductus.evaluation.encoder.EncoderEvaluation;
import dev.ductus.evaluation.encoder.Measurement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that a recipe gives an encoder to learn from, and to be scored on. */
final class EncoderData {
  final EpisodeSampler natural;
  private final RestyledData restyled;
  private final Settings settings;

  EncoderData(EncoderRecipe recipe, Operators kit) {
    this.settings = kit.settings();
    this.natural = new EpisodeSampler(recipe, settings.seed());
    this.restyled = new RestyledData(natural.texts, recipe, kit);
  }

  List<Episode> all() {
    return Stream.concat(natural.episodes.stream(), restyled.episodes.stream()).toList();
  }

  EncoderReport score(Encoder encoder) {
    EncoderEvaluation evaluation = new EncoderEvaluation(encoder, settings);
    List<Measurement> scores = new ArrayList<>();
    natural.heldProblems.forEach(
        (level, held) -> evaluation.neighbours("neighbours " + level, held).ifPresent(scores::add));
    scores.addAll(evaluation.controls(natural.heldPosts));
    scores.addAll(evaluation.stel(restyled.held));
    return new EncoderReport(all().size(), scores);
  }
}
