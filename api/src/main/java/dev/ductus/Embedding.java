package dev.ductus;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text's vector, and how much text stands behind it.
 *
 * <pre>{@code
 * double likeness = encoder.encode(first).cosine(encoder.encode(second));
 * }</pre>
 *
 * <p>That of an empty text has no {@linkplain #evidence evidence}, so check it before you trust a
 * cosine. Immutable and thread-safe.
 */
public final class Embedding {
  private final float[] vector;
  private final long evidence;

  private Embedding(float[] vector, long evidence) {
    if (evidence < 0) {
      throw new IllegalArgumentException("Negative evidence: " + evidence);
    }
    this.vector = vector;
    this.evidence = evidence;
  }

  /** Returns an embedding of a copy of {@code vector}, made from {@code evidence} tokens. */
  public static Embedding of(float[] vector, long evidence) {
    return new Embedding(vector.clone(), evidence);
  }

  /** Returns the mean of one or more embeddings, each weighted by its evidence. */
  public static Embedding pool(List<Embedding> embeddings) {
    if (embeddings.isEmpty()) {
      throw new IllegalArgumentException("Nothing to pool");
    }
    Embedding first = embeddings.get(0);
    long total = embeddings.stream().mapToLong(Embedding::evidence).sum();
    float[] mean = new float[first.vector.length];
    for (Embedding embedding : embeddings) {
      first.checkComparable(embedding);
      double weight = total == 0 ? 1.0 / embeddings.size() : (double) embedding.evidence / total;
      for (int i = 0; i < mean.length; i++) {
        mean[i] += (float) (weight * embedding.vector[i]);
      }
    }
    return new Embedding(mean, total);
  }

  /** Returns a copy of the vector. */
  public float[] vector() {
    return vector.clone();
  }

  /** Returns the number of tokens, as the encoder counts them, that the vector was made from. */
  public long evidence() {
    return evidence;
  }

  /** Returns the cosine of two vectors from one encoder, or 0 if either is all zeros. */
  public double cosine(Embedding other) {
    checkComparable(other);
    double dot = 0;
    double mine = 0;
    double theirs = 0;
    for (int i = 0; i < vector.length; i++) {
      dot += (double) vector[i] * other.vector[i];
      mine += (double) vector[i] * vector[i];
      theirs += (double) other.vector[i] * other.vector[i];
    }
    return dot == 0 ? 0 : Math.max(-1, Math.min(1, dot / Math.sqrt(mine * theirs)));
  }

  private void checkComparable(Embedding other) {
    if (vector.length != other.vector.length) {
      throw new IllegalArgumentException(
          "Vectors of " + vector.length + " and " + other.vector.length + " dimensions");
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Embedding that
        && evidence == that.evidence
        && Arrays.equals(vector, that.vector);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(vector);
  }

  @Override
  public String toString() {
    return "Embedding[" + vector.length + " dimensions, " + evidence + " tokens]";
  }
}
