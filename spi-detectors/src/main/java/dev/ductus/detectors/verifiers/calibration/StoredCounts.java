package dev.ductus.detectors.verifiers.calibration;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.google.common.base.Suppliers;
import dev.ductus.detectors.verifiers.features.FeatureCounts;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.FeatureScaler;
import dev.ductus.detectors.verifiers.features.FeatureStatistics;
import dev.ductus.detectors.verifiers.features.TopicMaskAlphabet;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.models.WeightsFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The shipped form of some texts: for each, counts of hashed features that many of them share.
 * Rarer trigrams of topic-masked text are dealt out among the texts at random, and all else that is
 * rare is dropped, so no text can be rebuilt from it.
 */
final class StoredCounts {
  private StoredCounts() {}

  /** Reads to the end of the buffer. Each text's counts are decoded on first use. */
  static List<WritingSample> read(String place, ByteBuffer in) {
    WeightsFile.checkVersion(
        place, "a reference", String.valueOf(in.getInt()), FeatureFamily.VERSION);
    int writers = in.getInt();
    List<Supplier<IntFunction<FeatureCounts>>> families = new ArrayList<>();
    List<WritingSample> samples = new ArrayList<>();
    for (int i = 0; i < writers; i++) {
      int writer = i;
      samples.add(
          WritingSample.stored(
              in.getInt(),
              in.getInt(),
              family -> families.get(position(family)).get().apply(writer)));
    }
    while (in.hasRemaining()) {
      byte[] block = new byte[in.getInt()];
      in.get(block);
      families.add(Suppliers.memoize(() -> decode(block, writers)));
    }
    return samples;
  }

  private static int position(FeatureFamily family) {
    return List.of(FeatureFamily.values()).indexOf(family);
  }

  static byte[] encode(List<WritingSample> samples) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(FeatureFamily.VERSION);
      out.writeInt(samples.size());
      for (WritingSample sample : samples) {
        out.writeInt(sample.words);
        out.writeInt(sample.tokens);
      }
      for (FeatureFamily family : FeatureFamily.values()) {
        byte[] block = deflate(publishable(samples, family));
        out.writeInt(block.length);
        out.write(block);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Returns each writer's counts of the features that are kept. */
  private static List<FeatureCounts> publishable(
      List<WritingSample> samples, FeatureFamily family) {
    // A scaler holds only what three writers or more have used.
    FeatureScaler common = new FeatureStatistics(samples, family).commonest(family.vocabulary);
    List<IntIntHashMap> kept = samples.stream().map(unused -> new IntIntHashMap()).toList();
    Random random = new Random(0);
    for (int writer = 0; writer < samples.size(); writer++) {
      FeatureCounts counts = samples.get(writer).counts(family);
      for (int i = 0; i < counts.size(); i++) {
        int key = counts.keys[i];
        if (common.indexOf(key) >= 0) {
          kept.get(writer).addTo(key, counts.values[i]);
        } else if (family == FeatureFamily.GRAMMAR && key >= TopicMaskAlphabet.FIRST_TRIGRAM) {
          // A grammar needs rare trigrams, but one writer's would chain into their sentences.
          kept.get(random.nextInt(kept.size())).addTo(key, counts.values[i]);
        }
      }
    }
    return kept.stream().map(FeatureCounts::of).toList();
  }

  /** Writes the sorted keys, then for each writer the gaps between their keys, and the counts. */
  private static byte[] deflate(List<FeatureCounts> writers) throws IOException {
    int[] keys =
        writers.stream().flatMapToInt(c -> Arrays.stream(c.keys)).distinct().sorted().toArray();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
    try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes, deflater))) {
      out.writeInt(keys.length);
      for (int key : keys) {
        out.writeInt(key);
      }
      for (FeatureCounts counts : writers) {
        ByteArrayOutputStream row = new ByteArrayOutputStream();
        for (int i = 0, last = -1; i < counts.size(); i++) {
          int index = Arrays.binarySearch(keys, counts.keys[i]);
          write(row, index - last);
          write(row, counts.values[i]);
          last = index;
        }
        write(row, 0);
        row.writeTo(out);
      }
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  private static IntFunction<FeatureCounts> decode(byte[] block, int writers) {
    byte[] bytes;
    try (InflaterInputStream inflated = new InflaterInputStream(new ByteArrayInputStream(block))) {
      bytes = inflated.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int[] keys = new int[in.getInt()];
    in.asIntBuffer().get(keys);
    // Only the end of a row is written as a zero byte.
    int[] starts = new int[writers];
    for (int i = 0, at = Integer.BYTES * (1 + keys.length); i < writers; i++) {
      starts[i] = at;
      while (bytes[at++] != 0) {}
    }
    return writer -> row(keys, ByteBuffer.wrap(bytes).position(starts[writer]));
  }

  private static FeatureCounts row(int[] keys, ByteBuffer in) {
    IntArrayList present = new IntArrayList();
    IntArrayList values = new IntArrayList();
    for (int index = -1, gap = read(in); gap > 0; gap = read(in)) {
      index += gap;
      present.add(keys[index]);
      values.add(read(in));
    }
    return new FeatureCounts(present.toArray(), values.toArray());
  }

  /** Writes seven bits at a time, lowest first, with the high bit set while more follow. */
  private static void write(ByteArrayOutputStream out, int number) {
    int rest = number;
    for (; rest > 0x7F; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  private static int read(ByteBuffer in) {
    int first = in.get();
    return first >= 0 ? first : (first & 0x7F) | (read(in) << 7);
  }
}
