package dev.ductus.transformers.learnt;

import dev.ductus.BadInputException;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.Generator;
import dev.ductus.models.WeightsFile;
import dev.ductus.models.tensor.Adapter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a model of two styles stores beside its T5 factors, in the same file, and how it chooses
 * among beams.
 *
 * @param classifier tells its styles apart
 * @param cased whether its corpora had capitals; if not, it reads text in lower case
 * @param guided whether the classifier helps to choose, or the likeliest beam is taken
 */
public record LearntStyle(StyleClassifier classifier, boolean cased, boolean guided) {
  /** The number of drafts to choose among. */
  public static final int BEAMS = 8;

  private static final int VERSION = 1;
  private static final String FORMAT = "ductus.transfer";
  private static final String CASED = FORMAT + ".cased";
  private static final String GUIDED = FORMAT + ".guided";
  private static final String CLASSIFIER = FORMAT + ".classifier";

  /** The nats of likelihood that a nat of style, and keeping every term, are each worth. */
  private static final double STYLE = 4;

  private static final double CONTENT = 8;

  /**
   * Returns the style that an adapter holds. One that was trained on pairs holds none.
   *
   * @param name names the adapter in messages
   * @throws BadInputException if it is malformed, or from a newer Ductus
   */
  public static Optional<LearntStyle> in(Adapter adapter, String name) {
    Optional<String> version = adapter.property(FORMAT);
    if (version.isEmpty()) {
      return Optional.empty();
    }
    WeightsFile.checkVersion(name, "a model of two styles", version.get(), VERSION);
    if (!adapter.tensors().containsKey(CLASSIFIER)
        || adapter.tensor(CLASSIFIER).size() != StyleClassifier.SIZE) {
      throw new BadInputException(name + ": is damaged, as it lacks its classifier of style");
    }
    return Optional.of(
        new LearntStyle(
            new StyleClassifier(adapter.tensor(CLASSIFIER).floats()),
            adapter.property(CASED).equals(Optional.of("true")),
            adapter.property(GUIDED).equals(Optional.of("true"))));
  }

  /** Returns the adapter with this style stored in it. */
  public Adapter storedIn(Adapter adapter) {
    return adapter
        .with(FORMAT, String.valueOf(VERSION))
        .with(CASED, String.valueOf(cased))
        .with(GUIDED, String.valueOf(guided))
        .with(CLASSIFIER, classifier.weights());
  }

  /** Returns a sentence in the form that the model was trained on. */
  public String plain(String sentence) {
    return cased ? Detokenizer.natural(sentence) : Detokenizer.lower(sentence);
  }

  /** Returns the texts of the beams that rewrite a {@link #plain} sentence, best first. */
  public List<String> rank(String source, List<Generator.Output> beams, StyleSide target) {
    return beams.stream()
        .map(beam -> new Generator.Output(plain(beam.text()), beam.logProbability()))
        .sorted(Comparator.comparingDouble(beam -> -worth(source, beam, target)))
        .map(Generator.Output::text)
        .toList();
  }

  private double worth(String source, Generator.Output beam, StyleSide target) {
    return guided
        ? beam.logProbability()
            + STYLE * Math.log(classifier.probability(beam.text(), target))
            + CONTENT * TermSplitter.overlap(source, beam.text())
        : beam.logProbability();
  }
}
