package dev.ductus.detectors.changes.model;

import dev.ductus.language.en.StopWords;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.Habits;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What the classic features need of one stretch of text. It is immutable. */
public final class UnitFeatures {
  /** The sets by which two texts overlap. */
  static final List<Function<UnitFeatures, int[]>> SETS =
      List.of(r -> r.stems, r -> r.grams, r -> r.turns);

  private static final int STEM = 5;

  final Habits habits;
  final int characters;

  /** The tokens in order, as typed: words, marks, and white space other than one space. */
  final int[] tokens;

  /** The same, with each content word reduced to its case. */
  final int[] frames;

  /** The set of content words' first letters. */
  final int[] stems;

  /** The set of character trigrams and 5-grams. */
  final int[] grams;

  /** The set of folded tokens. */
  final int[] vocabulary;

  /** The set of frames' bigrams. */
  final int[] turns;

  /** Reads any text. */
  public UnitFeatures(String text) {
    Cancellation.check();
    habits = Habits.of(text);
    characters = text.length();
    HashedFeatures typed = new HashedFeatures();
    HashedFeatures framed = new HashedFeatures();
    HashedFeatures content = new HashedFeatures();
    HashedFeatures folded = new HashedFeatures();
    for (int start = 0, end; start < text.length(); start = end) {
      end = tokenEnd(text, start);
      char first = text.charAt(start);
      if (first == ' ' && end == start + 1) {
        continue;
      }
      int token = HashedFeatures.of(text, start, end);
      String word = text.substring(start, end).toLowerCase(Locale.ROOT).replace('’', '\'');
      boolean isContent = Character.isLetterOrDigit(first) && !StopWords.contains(word);
      typed.add(token);
      folded.add(HashedFeatures.of(word, 0, word.length()));
      framed.add(isContent ? shape(text, start, end) : token);
      if (isContent) {
        content.add(HashedFeatures.of(word, 0, Math.min(STEM, word.length())));
      }
    }
    tokens = typed.toArray();
    frames = framed.toArray();
    stems = content.toSet();
    vocabulary = folded.toSet();
    turns = bigrams(frames);
    grams = grams(" " + text + " ");
  }

  /** Reads each text. */
  public static List<UnitFeatures> of(List<String> texts) {
    return texts.stream().map(UnitFeatures::new).toList();
  }

  /** Returns the number of words. */
  public int words() {
    return habits.words();
  }

  static int tokenEnd(String text, int start) {
    char first = text.charAt(start);
    int end = start + 1;
    if (Character.isLetterOrDigit(first)) {
      while (isLetterOrDigit(text, end)
          || (isLetterOrDigit(text, end + 1) && "'’".indexOf(text.charAt(end)) >= 0)) {
        end++;
      }
    } else {
      while (end < text.length() && text.charAt(end) == first) {
        end++;
      }
    }
    return end;
  }

  private static boolean isLetterOrDigit(String text, int at) {
    return at < text.length() && Character.isLetterOrDigit(text.charAt(at));
  }

  private static int shape(String text, int start, int end) {
    return HashedFeatures.mix(
        Character.getType(text.charAt(start)), Character.getType(text.charAt(end - 1)));
  }

  private static int[] bigrams(int[] sequence) {
    HashedFeatures pairs = new HashedFeatures();
    for (int i = 0; i <= sequence.length; i++) {
      pairs.add(
          HashedFeatures.mix(i == 0 ? 0 : sequence[i - 1], i == sequence.length ? 0 : sequence[i]));
    }
    return pairs.toSet();
  }

  private static int[] grams(String text) {
    HashedFeatures grams = new HashedFeatures();
    for (int i = 0; i + 3 <= text.length(); i++) {
      grams.add(HashedFeatures.of(text, i, i + 3));
      grams.add(HashedFeatures.of(text, i, Math.min(text.length(), i + 5)));
    }
    return grams.toSet();
  }
}
