package dev.ductus.evaluation.transfer;

import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.Operators;
import dev.ductus.language.Words;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * 3ST's measures of a system's rewrites, by judges that no transformer consults.
 *
 * @param items the judges' word on each rewrite, in order
 */
public record TransferEvaluation(List<Item> items) {
  private static final int RESAMPLES = 2000;

  /**
   * One rewrite, judged.
   *
   * @param content the cosine of all-mpnet-base-v2's vectors of it and its source
   * @param fluent whether it is acceptable English
   * @param styled whether it has the target style
   * @param changed whether any word differs from the source's
   */
  public record Item(double content, boolean fluent, boolean styled, boolean changed) {
    /** Returns the content, or 0 unless all else holds. An abstention thus scores 0. */
    public double aggregate() {
      return fluent && styled && changed ? content : 0;
    }
  }

  /**
   * A mean, out of 100, with its 95% bootstrap interval.
   *
   * @param mean the mean over sentences
   * @param low the interval's lower end
   * @param high its upper end
   */
  public record Estimate(double mean, double low, double high) {}

  /**
   * Judges the rewrite of each source. Case and spacing are made uniform first, except for the
   * judge of formality.
   *
   * @param fluencyJudge where the judge of fluency is kept, or is to be once it has been fitted
   * @throws BadInputException if the lists are empty or differ in length
   */
  public static TransferEvaluation of(
      StyleJudge target,
      List<String> sources,
      List<String> rewrites,
      StyleCorpora corpora,
      Path fluencyJudge,
      Operators kit) {
    if (sources.size() != rewrites.size() || sources.isEmpty()) {
      throw new BadInputException(
          "There are %d sources and %d rewrites; each source needs one"
              .formatted(sources.size(), rewrites.size()));
    }
    List<Boolean> styled = target.judge(sources, rewrites, corpora, kit);
    List<String> before = sources.stream().map(Detokenizer::uniform).toList();
    List<String> after = rewrites.stream().map(Detokenizer::uniform).toList();
    List<Boolean> fluent = new FluencyJudge(kit, corpora, fluencyJudge).accepts(after);
    SentenceEncoder encoder =
        Model.load(kit, "sentence-transformers/all-mpnet-base-v2").encoder(Precision.FULL);
    List<Embedding> was = encoder.encode(before);
    List<Embedding> now = encoder.encode(after);
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      List<String> words = Words.of(after.get(i));
      boolean changed = !words.isEmpty() && !words.equals(Words.of(before.get(i)));
      items.add(new Item(now.get(i).cosine(was.get(i)), fluent.get(i), styled.get(i), changed));
    }
    return new TransferEvaluation(List.copyOf(items));
  }

  /** Returns the mean of a measure, such as {@code Item::aggregate}, with its interval. */
  public Estimate estimate(ToDoubleFunction<Item> measure, long seed) {
    double[] values =
        items.stream().mapToDouble(item -> 100 * measure.applyAsDouble(item)).toArray();
    Random random = new Random(seed);
    double[] means = new double[RESAMPLES];
    Arrays.setAll(
        means,
        unused ->
            random
                .ints(values.length, 0, values.length)
                .mapToDouble(i -> values[i])
                .average()
                .orElseThrow());
    Arrays.sort(means);
    return new Estimate(
        Arrays.stream(values).average().orElseThrow(),
        means[RESAMPLES / 40],
        means[RESAMPLES - 1 - RESAMPLES / 40]);
  }
}
