package dev.ductus.detectors.style.counts;

import dev.ductus.Document;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some of a text's words, in its order, each with what follows it. Equal only to itself. */
public final class Sample {
  final WordSequence source;
  final int[] words;

  private Sample(WordSequence source, int[] words) {
    this.source = source;
    this.words = words;
  }

  /** Returns all of a text. */
  public static Sample of(WordSequence text) {
    return new Sample(text, IntStream.range(0, text.size()).toArray());
  }

  /** Returns the text that the words are from. */
  public WordSequence source() {
    return source;
  }

  /** Returns the number of words. */
  public int size() {
    return words.length;
  }

  /** Returns runs of exactly {@code size} words, one after another. What is left over is lost. */
  public List<Sample> consecutive(int size) {
    return IntStream.range(0, size() / size)
        .mapToObj(i -> slice(i * size, (i + 1) * size))
        .toList();
  }

  /** Returns {@code count} draws of {@code size} different words, or none if there are too few. */
  public List<Sample> random(int size, int count, Random random) {
    int[] pool = words.clone();
    return Stream.generate(
            () -> {
              for (int i = 0; i < size; i++) {
                int drawn = i + random.nextInt(pool.length - i);
                int word = pool[drawn];
                pool[drawn] = pool[i];
                pool[i] = word;
              }
              return new Sample(source, Arrays.stream(pool, 0, size).sorted().toArray());
            })
        .limit(size > size() ? 0 : count)
        .toList();
  }

  List<Sample> parts(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> slice(i * size() / count, (i + 1) * size() / count))
        .toList();
  }

  /** Returns the words as a text, in their language. */
  public Document document() {
    if (size() == source.size()) {
      return source.document(source.text());
    }
    StringBuilder text = new StringBuilder();
    for (int word : words) {
      text.append(source.text(), source.border(word), source.border(word + 1));
    }
    return source.document(text.toString());
  }

  private Sample slice(int from, int to) {
    return new Sample(source, Arrays.copyOfRange(words, from, to));
  }
}
