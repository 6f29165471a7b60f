package dev.ductus.detectors.changes.model;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import com.google.common.math.Stats;
import dev.ductus.language.en.StopWords;
import dev.ductus.learning.SparseVector;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What tells a chat model's prose from people's: its words, the pairs of words and marks that frame
 * them, and how varied and even it is. The last matter most, since by words alone any school essay
 * looks like a model's.
 */
public final class MachineFeatures {
  /** How many measures of the whole stretch there are. They come first among the features. */
  public static final int MEASURES = 11;

  /** How many features there are. */
  public static final int WIDTH = 1 << 16;

  /** About how many words are read at once. */
  private static final int STRETCH = 90;

  private static final Pattern ENDING = Pattern.compile("(?:ly|ing|ed|s|ion|al|er|ive|ity|ment)$");

  private final List<String> tokens;

  private MachineFeatures(List<String> tokens) {
    this.tokens = tokens;
  }

  /** Cuts a text without typography into stretches of even length. There is at least one. */
  public static List<MachineFeatures> of(String text) {
    List<String> tokens = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end) {
      Cancellation.check();
      end = UnitFeatures.tokenEnd(text, start);
      if (!Character.isWhitespace(text.charAt(start))) {
        tokens.add(text.substring(start, end));
      }
    }
    int count = Math.max(1, Math.round((float) ProsePieces.words(text) / STRETCH));
    List<MachineFeatures> stretches = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      int from = (int) (i * tokens.size() / count);
      stretches.add(
          new MachineFeatures(tokens.subList(from, (int) ((i + 1) * tokens.size() / count))));
    }
    return stretches;
  }

  /** Returns the measures of the whole stretch, each in its own unit. */
  public float[] measures() {
    List<String> folded = tokens.stream().map(MachineFeatures::fold).toList();
    List<String> words = folded.stream().filter(MachineFeatures::isWord).toList();
    List<String> content = words.stream().filter(word -> !StopWords.contains(word)).toList();
    double count = Math.max(1, words.size());
    Stats sentences = sentenceLengths();
    int lowerStarts = 0;
    for (int i = 1; i < tokens.size(); i++) {
      lowerStarts += isStop(tokens.get(i - 1)) && isLowerCase(tokens.get(i)) ? 1 : 0;
    }
    List<String> pairs =
        IntStream.range(1, folded.size())
            .mapToObj(i -> folded.get(i - 1) + " " + folded.get(i))
            .toList();
    return new FeatureRow()
        .add(repeated(words))
        .add(repeated(content))
        .add(Math.sqrt(repeated(pairs)))
        .add(words.stream().mapToInt(String::length).sum() / count)
        .add(content.size() / count)
        .add(Math.log(sentences.mean()))
        .add(sentences.populationStandardDeviation() / sentences.mean())
        .add(Math.log(sentences.max()))
        .add(Math.sqrt(Collections.frequency(tokens, ",") / count))
        .add(Math.sqrt(tokens.stream().filter(t -> isWord(t) && !isLowerCase(t)).count() / count))
        .add(Math.sqrt(lowerStarts))
        .toArray();
  }

  /** Returns all the features, given the measures as a model scales them. */
  SparseVector vector(float[] scaledMeasures) {
    Cancellation.check();
    Multiset<Integer> words = TreeMultiset.create();
    Multiset<Integer> frames = TreeMultiset.create();
    int before = 0;
    for (String token : tokens) {
      if (isLowerCase(token)) {
        words.add(place(token.hashCode(), 0));
      }
      int frame = frame(token).hashCode();
      frames.add(place(HashedFeatures.mix(before, frame), 1));
      before = frame;
    }
    int size = MEASURES + words.elementSet().size() + frames.elementSet().size();
    int[] indices = IntStream.range(0, size).toArray();
    float[] values = Arrays.copyOf(scaledMeasures, size);
    int at = MEASURES;
    for (Multiset<Integer> counts : List.of(words, frames)) {
      for (int place : counts.elementSet()) {
        indices[at] = place;
        values[at++] = (float) Math.sqrt((double) counts.count(place) / counts.size());
      }
    }
    return new SparseVector(indices, values);
  }

  private static int place(int hash, int kind) {
    return MEASURES + Math.floorMod(HashedFeatures.mix(hash, kind), WIDTH - MEASURES);
  }

  /** A content word is reduced to its case or its ending, so that the topic is not learnt twice. */
  private static String frame(String token) {
    String word = fold(token);
    if (!isWord(token) || StopWords.contains(word)) {
      return Character.isDigit(token.charAt(0)) ? "0" : word;
    }
    Matcher ending = ENDING.matcher(word);
    return !isLowerCase(token) ? "X" : ending.find() ? "*" + ending.group() : "x";
  }

  /** Returns the lengths of the sentences that end here, or else the whole stretch's. */
  private Stats sentenceLengths() {
    List<Integer> lengths = new ArrayList<>();
    for (int i = 0, start = 0; i < tokens.size(); i++) {
      if (isStop(tokens.get(i))) {
        lengths.add(i + 1 - start);
        start = i + 1;
      }
    }
    // The first may have begun in the stretch before.
    List<Integer> whole = lengths.size() > 2 ? lengths.subList(1, lengths.size()) : lengths;
    return whole.isEmpty() ? Stats.of(tokens.size() + 1) : Stats.of(whole);
  }

  private static double repeated(List<String> items) {
    return items.isEmpty() ? 0 : 1 - (double) new HashSet<>(items).size() / items.size();
  }

  private static String fold(String token) {
    return token.toLowerCase(Locale.ROOT);
  }

  private static boolean isWord(String token) {
    return Character.isLetter(token.charAt(0));
  }

  private static boolean isLowerCase(String token) {
    return Character.isLowerCase(token.charAt(0));
  }

  private static boolean isStop(String token) {
    return ".?!".indexOf(token.charAt(0)) >= 0;
  }
}
