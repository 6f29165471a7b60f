package dev.ductus.detectors.changes.model;

import com.google.common.primitives.Floats;
import dev.ductus.language.PlainTypography;
import dev.ductus.learning.LengthTails;
import dev.ductus.learning.LogisticTail;
import dev.ductus.learning.SparseVector;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * Tells text by a chat model from people's. Families of models write so differently that one
 * regression for all of them finds few, so each has its own.
 *
 * @param scaling brings the measures to one scale
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record MachineModel(Scaling scaling, List<Family> families) {
  /** The greatest share of any group's texts that the detector {@code machine} should flag. */
  public static final double FALSE_ALARMS = 0.02;

  /** The mean and standard deviation of each of {@link MachineFeatures#measures}. */
  public record Scaling(float[] means, float[] deviations) {
    /** How much a measure counts beside the words. */
    private static final float WEIGHT = 0.15f;

    private static final float WIDEST = 3;

    /** Returns a stretch's features. */
    public SparseVector vector(MachineFeatures stretch) {
      float[] measures = stretch.measures();
      for (int i = 0; i < measures.length; i++) {
        float z = (measures[i] - means[i]) / deviations[i];
        measures[i] = WEIGHT * Floats.constrainToRange(z, -WIDEST, WIDEST);
      }
      return stretch.vector(measures);
    }
  }

  /**
   * The regression for one family of models.
   *
   * @param people its scores for the group of people that it scores highest
   */
  public record Family(float[] weights, LengthTails people) {}

  /** Some text's length, and its mean log odds under each family. */
  public record Reading(int words, double[] logOdds) {
    /** Returns the reading of both texts together. */
    public Reading plus(Reading other) {
      double share = (double) other.words / Math.max(1, words + other.words);
      double[] mean = new double[logOdds.length];
      Arrays.setAll(mean, i -> logOdds[i] + share * (other.logOdds[i] - logOdds[i]));
      return new Reading(words + other.words, mean);
    }
  }

  /** Reads any text. Its typography does not count. */
  public Reading read(String text) {
    return read(List.of(text));
  }

  /** Reads some paragraphs as one text. */
  public Reading read(List<String> paragraphs) {
    StringJoiner plain = new StringJoiner(" ");
    for (String paragraph : paragraphs) {
      Cancellation.check();
      plain.add(new PlainTypography(paragraph).text());
    }
    String text = plain.toString();
    List<MachineFeatures> stretches = MachineFeatures.of(text);
    double[] logOdds = new double[families.size()];
    for (MachineFeatures stretch : stretches) {
      SparseVector vector = scaling.vector(stretch);
      for (int i = 0; i < logOdds.length; i++) {
        logOdds[i] += vector.predict(families.get(i).weights()) / stretches.size();
      }
    }
    return new Reading(ProsePieces.words(text), logOdds);
  }

  /** Returns the share of the most flagged group's texts that look as much like some family's. */
  public double pValue(Reading reading) {
    double least = 1;
    for (int i = 0; i < families.size(); i++) {
      LogisticTail people = families.get(i).people().at(reading.words());
      least = Math.min(least, people.pValue(reading.logOdds()[i]));
    }
    return -Math.expm1(families.size() * Math.log1p(-least));
  }

  /** Returns a score from 0 to 1, which is one half where the p-value is {@link #FALSE_ALARMS}. */
  public double score(Reading reading) {
    double p = pValue(reading);
    return FALSE_ALARMS * (1 - p) / (FALSE_ALARMS * (1 - p) + (1 - FALSE_ALARMS) * p);
  }
}
