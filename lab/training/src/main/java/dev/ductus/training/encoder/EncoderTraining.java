package dev.ductus.training.encoder;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Operators;
import dev.ductus.Progress;
import dev.ductus.detectors.style.model.ParagraphWindows;
import dev.ductus.detectors.style.model.ProjectionHead;
import dev.ductus.detectors.style.model.RateScaler;
import dev.ductus.detectors.style.model.StateReader;
import dev.ductus.detectors.style.model.StyleModel;
import dev.ductus.detectors.style.model.SurfaceRates;
import dev.ductus.detectors.style.model.WordFrequencies;
import dev.ductus.formats.OutputFiles;
import dev.ductus.models.BatchEncoder;
import dev.ductus.models.Precision;
import dev.ductus.stylometry.habits.Habits;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * Trains a head over surface habits and a frozen base, as the encoders {@code style} and {@code
 * habits} have. The same data, recipe and seed give the same weights.
 */
public final class EncoderTraining {
  private static final double RATE_FLOOR = 0.1;
  private static final double STATE_FLOOR = 1e-4;

  private final EncoderRecipe recipe;
  private final Operators kit;
  private final Optional<StateReader> reader;
  private final Optional<StateStore> store;

  private EncoderTraining(EncoderRecipe recipe, Operators kit) {
    this.recipe = recipe;
    this.kit = kit;
    this.reader =
        kit.settings().classic()
            ? Optional.empty()
            : Optional.of(StateReader.load(kit, recipe.base(), recipe.layers(), Precision.INT8));
    this.store = reader.map(r -> new StateStore(r, recipe.cache()));
  }

  /**
   * Trains an encoder, writes it into {@code folder}, and scores it. It is a classic one, with no
   * base, if the toolkit's settings say so.
   *
   * @throws dev.ductus.BadInputException if the data is malformed, or too little for the recipe
   */
  public static EncoderReport run(EncoderRecipe recipe, Path folder, Operators kit) {
    EncoderData lessons = new EncoderData(recipe, kit);
    ModelFolder.prepare(folder, FineTuning.WEIGHTS);
    EncoderTraining training = new EncoderTraining(recipe, kit);
    StyleModel model = training.fit(lessons);
    OutputFiles.write(folder.resolve(StyleModel.FILE), model.toBytes(), recipe.data());
    return lessons.score(training.new Trained(model));
  }

  private StyleModel fit(EncoderData lessons) {
    List<String> all = windows(lessons.all());
    store.ifPresent(states -> states.add(all, kit.settings().progress()));
    WordFrequencies vocabulary = WordFrequencies.of(lessons.natural.texts);
    Map<String, float[]> known = new HashMap<>();
    Function<String, float[]> ratesOf =
        window -> known.computeIfAbsent(window, w -> SurfaceRates.of(w, Habits.of(w), vocabulary));
    // Restyled sentences would make emoji and the like seem common.
    List<String> natural = windows(lessons.natural.episodes);
    RateScaler rates = RateScaler.fit(natural.stream().map(ratesOf).toList(), RATE_FLOOR);
    RateScaler states = RateScaler.fit(natural.stream().map(this::states).toList(), STATE_FLOOR);
    ProjectionHead head =
        ProjectionHead.random(states(all.get(0)).length, new Random(kit.settings().seed()));
    HeadTrainer.train(
        head,
        window -> head.forward(rates.apply(ratesOf.apply(window)), states.apply(states(window))),
        lessons.all(),
        recipe,
        kit.settings());
    return new StyleModel(vocabulary, rates, states, head, reader.map(StateReader::base));
  }

  private static List<String> windows(List<Episode> episodes) {
    return episodes.stream().flatMap(episode -> episode.windows().stream()).distinct().toList();
  }

  private float[] states(String window) {
    return store.map(states -> states.get(window)).orElseGet(() -> new float[0]);
  }

  /** The model as an encoder that reads through the store, so that scoring is cached too. */
  private final class Trained implements BatchEncoder {
    private final StyleModel model;

    Trained(StyleModel model) {
      this.model = model;
    }

    @Override
    public List<Embedding> encodeAll(List<Document> documents) {
      List<List<String>> texts =
          documents.stream().map(text -> ParagraphWindows.of(text.text())).toList();
      List<String> all = texts.stream().flatMap(List::stream).toList();
      store.ifPresent(states -> states.add(all, Progress.NONE));
      return texts.stream()
          .map(text -> model.pool(text.stream().map(w -> model.encode(w, states(w))).toList()))
          .toList();
    }
  }
}
