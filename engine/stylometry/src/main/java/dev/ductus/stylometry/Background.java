package dev.ductus.stylometry;

import com.google.common.base.Splitter;
import dev.ductus.Operators;
import dev.ductus.language.BundledResource;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/**
 * How people in general write. The counts are kept for several registers, from chatty to formal,
 * because an essayist differs from a chat room in ways that say nothing about which essayist it is.
 */
public final class Background {
  static final String FILE = "background.tsv.gz";
  static final int REGISTERS = 5;

  /** Holds a trait's sum over all features, including those too rare to list. */
  static final String TOTAL = "<total>";

  private static final int FITTING_ROUNDS = 30;

  private final Map<Trait, Map<String, float[]>> counts = new HashMap<>();

  private Background() {
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(
                new GZIPInputStream(BundledResource.open(Background.class, FILE)),
                StandardCharsets.UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        List<String> fields = Splitter.on('\t').splitToList(line);
        float[] row = new float[REGISTERS];
        for (int r = 0; r < REGISTERS; r++) {
          row[r] = Integer.parseInt(fields.get(2 + r));
        }
        counts
            .computeIfAbsent(Trait.valueOf(fields.get(0)), unused -> new HashMap<>())
            .put(fields.get(1), row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the toolkit's one instance of the shipped statistics. */
  public static Background of(Operators kit) {
    return kit.shared(Background.class, FILE, Background::new);
  }

  /** Returns all registers in equal parts. */
  public Population everyone() {
    double[] equal = new double[REGISTERS];
    Arrays.fill(equal, 1.0 / REGISTERS);
    return new Population(equal);
  }

  /** Returns the mixture of registers under which this fingerprint's stop words are likeliest. */
  public Population like(Fingerprint fingerprint) {
    Map<String, float[]> frames = table(Trait.FRAMES);
    float[] totals = frames.getOrDefault(TOTAL, new float[REGISTERS]);
    List<Map.Entry<String, Double>> seen =
        fingerprint.counts(Trait.FRAMES).entrySet().stream()
            .filter(entry -> frames.containsKey(entry.getKey()))
            .sorted(Map.Entry.comparingByKey())
            .toList();
    double[] mix = everyone().mix;
    for (int round = 0; round < FITTING_ROUNDS; round++) {
      // Expectation-maximisation, with one imagined feature for each register so that none dies.
      double[] next = new double[REGISTERS];
      Arrays.fill(next, 1);
      for (Map.Entry<String, Double> entry : seen) {
        float[] row = frames.getOrDefault(entry.getKey(), totals);
        double rate = rate(row, totals, mix);
        for (int r = 0; r < REGISTERS; r++) {
          next[r] += Math.max(0, entry.getValue()) * mix[r] * (row[r] + 0.5) / totals[r] / rate;
        }
      }
      double sum = Arrays.stream(next).sum();
      mix = Arrays.stream(next).map(share -> share / sum).toArray();
    }
    return new Population(mix);
  }

  private Map<String, float[]> table(Trait trait) {
    return counts.getOrDefault(trait, Map.of());
  }

  private static double rate(float[] row, float[] totals, double[] mix) {
    double rate = 0;
    for (int r = 0; r < REGISTERS; r++) {
      rate += mix[r] * (row[r] + 0.5) / totals[r];
    }
    return rate;
  }

  /** A mixture of the registers. */
  public final class Population {
    private final double[] mix;

    private Population(double[] mix) {
      this.mix = mix;
    }

    /** Returns a feature's share of its trait's counts, or 0 if it is too rare to be listed. */
    public double rate(Trait trait, String feature) {
      float[] row = table(trait).get(feature);
      float[] totals = table(trait).get(TOTAL);
      return row == null || totals == null ? 0 : Background.rate(row, totals, mix);
    }

    /** Returns how often these writers contract when they can. */
    public double contractionRate() {
      return rate(Trait.CONTRACTIONS, "contracted");
    }

    /** Returns their mean words in a sentence. */
    public double sentenceLength() {
      return rate(Trait.SENTENCE_LENGTH, "words") / rate(Trait.SENTENCE_LENGTH, "sentences");
    }
  }
}
