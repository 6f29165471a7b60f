package dev.ductus.language;

import dev.ductus.BadInputException;
import dev.ductus.learning.SparseRegression;
import dev.ductus.learning.SparseVector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A linear function of a text's TF-IDF n-grams. It is immutable, and scores in microseconds. */
public final class NgramModel {

  private static final int MAGIC = 0x444E_474D;
  private static final int VERSION = 1;
  private static final int HEADER = 9;
  private static final float RARITY_STEP = 0.1f;
  private static final float WEIGHT_STEP = 1f / 512;

  private final NgramFeatures ngrams;
  private final byte[] rarities;
  private final float[] weights;

  private NgramModel(NgramFeatures ngrams, byte[] rarities, float[] weights) {
    this.ngrams = ngrams;
    this.rarities = rarities;
    this.weights = weights;
  }

  /** Learns a value for each text. A run that only one of them has is ignored. */
  public static NgramModel fit(
      NgramFeatures ngrams, List<String> texts, List<Double> values, SparseRegression regression) {
    int[] counts = new int[ngrams.size()];
    for (String text : texts) {
      int[] places = ngrams.places(text);
      for (int i = 0; i < places.length; i++) {
        counts[places[i]] += i == 0 || places[i] != places[i - 1] ? 1 : 0;
      }
    }
    byte[] rarities = new byte[counts.length];
    for (int i = 0; i < counts.length; i++) {
      double rarity = 1 + Math.log((1.0 + texts.size()) / (1 + counts[i]));
      rarities[i] =
          counts[i] < 2 ? 0 : (byte) Math.min(Byte.MAX_VALUE, Math.round(rarity / RARITY_STEP));
    }
    NgramModel blank = new NgramModel(ngrams, rarities, new float[0]);
    List<SparseVector> rows = texts.stream().map(blank::features).toList();
    return new NgramModel(ngrams, rarities, regression.fit(rows, values, ngrams.size()));
  }

  /** Returns the text's value: a rating, or the log odds of a class. */
  public double score(String text) {
    return features(text).predict(weights);
  }

  private SparseVector features(String text) {
    int[] places = ngrams.places(text);
    float[] values = new float[places.length];
    double[] squares = new double[2];
    int size = 0;
    for (int from = 0, to = 1; from < places.length; from = to++) {
      int place = places[from];
      while (to < places.length && places[to] == place) {
        to++;
      }
      if (rarities[place] > 0) {
        values[size] = (float) (to - from == 1 ? 1 : 1 + Math.log(to - from)) * rarities[place];
        squares[place / NgramFeatures.PLACES] += values[size] * values[size];
        places[size++] = place;
      }
    }
    for (int i = 0; i < size; i++) {
      values[i] /= (float) Math.sqrt(squares[places[i] / NgramFeatures.PLACES]);
    }
    return new SparseVector(Arrays.copyOf(places, size), Arrays.copyOf(values, size));
  }

  /** Returns the model as a file, with its weights rounded to 16 bits. */
  public byte[] toBytes() throws IOException {
    ByteBuffer plain = ByteBuffer.allocate(HEADER + rarities.length + 2 * weights.length);
    plain
        .putInt(MAGIC)
        .putInt(VERSION)
        .put((byte) (ngrams == NgramFeatures.CHARACTERS ? 0 : 1))
        .put(rarities);
    for (float weight : weights) {
      plain.putShort(
          (short)
              Math.max(
                  Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight / WEIGHT_STEP))));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain.array());
    }
    return bytes.toByteArray();
  }

  /**
   * Reads what {@link #toBytes} wrote.
   *
   * @throws BadInputException if it is something else, or from a newer Ductus
   */
  public static NgramModel read(InputStream in) throws IOException {
    ByteBuffer plain = ByteBuffer.wrap(new GZIPInputStream(in).readAllBytes());
    if (plain.remaining() < HEADER || plain.getInt() != MAGIC || plain.getInt() != VERSION) {
      throw new BadInputException("The file is not an n-gram model, or is from a newer Ductus");
    }
    NgramFeatures ngrams =
        plain.get() == 0 ? NgramFeatures.CHARACTERS : NgramFeatures.CHARACTERS_AND_WORDS;
    byte[] rarities = new byte[ngrams.size()];
    plain.get(rarities);
    float[] weights = new float[ngrams.size() + 1];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = plain.getShort() * WEIGHT_STEP;
    }
    return new NgramModel(ngrams, rarities, weights);
  }
}
