package dev.ductus.detectors.verifiers;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import dev.ductus.Document;
import dev.ductus.spi.Context;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The population that serves when the user gives none: for each of a few hundred writers, counts of
 * hashed features that many writers share. Rarer trigrams of topic-masked text are dealt out among
 * the writers at random, and all else that is rare is dropped, so no text can be rebuilt from it.
 */
public final class BuiltInReference {
  private static final String RESOURCE = "reference.bin";

  final Population population;
  private final String sha256;

  BuiltInReference(byte[] file) {
    sha256 = Hashing.sha256().hashBytes(file).toString();
    ByteBuffer in = ByteBuffer.wrap(file);
    if (in.getInt() != View.VERSION) {
      throw new IllegalStateException(RESOURCE + " is of another version; train it again");
    }
    int writers = in.getInt();
    List<Supplier<List<Counts>>> views = new ArrayList<>();
    List<List<Sample>> authors = new ArrayList<>();
    for (int i = 0; i < writers; i++) {
      int writer = i;
      authors.add(
          List.of(
              Sample.stored(
                  in.getInt(), in.getInt(), view -> views.get(position(view)).get().get(writer))));
    }
    while (in.hasRemaining()) {
      byte[] block = new byte[in.getInt()];
      in.get(block);
      views.add(Suppliers.memoize(() -> decode(block, writers)));
    }
    population = new Population(authors, Optional.empty());
  }

  private static int position(View view) {
    return List.of(View.values()).indexOf(view);
  }

  static Population load(Context context) {
    BuiltInReference reference =
        context.shared(
            BuiltInReference.class, RESOURCE, () -> new BuiltInReference(Bundled.bytes(RESOURCE)));
    context.recordModel("authorship/" + RESOURCE, reference.sha256);
    return reference.population;
  }

  /** Returns the file that stands for these texts, each of which is by another writer. */
  public static byte[] encode(List<Document> texts) {
    List<Sample> samples = texts.stream().map(text -> Sample.of(List.of(text))).toList();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(View.VERSION);
      out.writeInt(samples.size());
      for (Sample sample : samples) {
        out.writeInt(sample.words);
        out.writeInt(sample.tokens);
      }
      for (View view : View.values()) {
        byte[] block = deflate(publishable(samples, view));
        out.writeInt(block.length);
        out.write(block);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Returns each writer's counts of the features that are kept. */
  private static List<Counts> publishable(List<Sample> samples, View view) {
    // A scale holds only what three writers or more have used.
    Scale common = new Census(samples, view).commonest(view.vocabulary);
    List<IntIntHashMap> kept = samples.stream().map(unused -> new IntIntHashMap()).toList();
    Random random = new Random(0);
    for (int writer = 0; writer < samples.size(); writer++) {
      Counts counts = samples.get(writer).counts(view);
      for (int i = 0; i < counts.size(); i++) {
        int key = counts.keys[i];
        if (common.indexOf(key) >= 0) {
          kept.get(writer).addTo(key, counts.values[i]);
        } else if (view == View.GRAMMAR && Grammar.isTrigram(key)) {
          // A grammar needs rare trigrams, but one writer's would chain into their sentences.
          kept.get(random.nextInt(kept.size())).addTo(key, counts.values[i]);
        }
      }
    }
    return kept.stream().map(Counts::of).toList();
  }

  /** Writes the sorted keys, then for each writer the gaps between their keys, and the counts. */
  private static byte[] deflate(List<Counts> writers) throws IOException {
    int[] keys =
        writers.stream().flatMapToInt(c -> Arrays.stream(c.keys)).distinct().sorted().toArray();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
    try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes, deflater))) {
      out.writeInt(keys.length);
      for (int key : keys) {
        out.writeInt(key);
      }
      for (Counts counts : writers) {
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

  private static List<Counts> decode(byte[] block, int writers) {
    ByteBuffer in;
    try (InflaterInputStream inflated = new InflaterInputStream(new ByteArrayInputStream(block))) {
      in = ByteBuffer.wrap(inflated.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int[] keys = new int[in.getInt()];
    Arrays.setAll(keys, i -> in.getInt());
    List<Counts> all = new ArrayList<>();
    while (all.size() < writers) {
      IntArrayList present = new IntArrayList();
      IntArrayList values = new IntArrayList();
      for (int index = -1, gap = read(in); gap > 0; gap = read(in)) {
        index += gap;
        present.add(keys[index]);
        values.add(read(in));
      }
      all.add(new Counts(present.toArray(), values.toArray()));
    }
    return all;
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
