package dev.ductus.detectors.verifiers.features;

import com.google.common.base.Suppliers;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Replacement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some writing: its counts in each family and, unless it came from stored counts, its texts. */
public final class WritingSample {
  /** The stretch around an edit, without it and with it. */
  private record Change(List<TokenizedText> before, List<TokenizedText> after) {}

  public final int words;
  public final int tokens;
  public final MemoTable memo = new MemoTable();
  private final Function<FeatureFamily, FeatureCounts> counter;
  private final Supplier<List<Document>> texts;
  private final @Nullable Tokenization tokenization;

  private WritingSample(
      int words,
      int tokens,
      Function<FeatureFamily, FeatureCounts> counter,
      Supplier<List<Document>> texts,
      @Nullable Tokenization tokenization) {
    this.tokenization = tokenization;
    this.words = words;
    this.tokens = tokens;
    this.counter = counter;
    this.texts = Suppliers.memoize(texts::get);
  }

  public static WritingSample of(List<Document> documents, Tokenization tokenization) {
    List<TokenizedText> all = documents.stream().map(tokenization::of).toList();
    return new WritingSample(
        all.stream().mapToInt(text -> text.words).sum(),
        all.stream().mapToInt(text -> text.size).sum(),
        family -> FeatureCounts.of(family, all),
        () -> documents,
        tokenization);
  }

  public static WritingSample stored(
      int words, int tokens, Function<FeatureFamily, FeatureCounts> counter) {
    return new WritingSample(words, tokens, counter, List::of, null);
  }

  public FeatureCounts counts(FeatureFamily family) {
    return memo.get(family, () -> counter.apply(family));
  }

  /** Returns whether this writing was stored before the family was counted. */
  boolean lacks(FeatureFamily family) {
    return family == FeatureFamily.RHYTHM && tokens > 0 && counts(family).size() == 0;
  }

  /** Returns what a count in this family is divided by to give a rate. */
  public double length(FeatureFamily family) {
    return Math.max(1, family == FeatureFamily.WORDS ? words : tokens);
  }

  public List<Document> texts() {
    return texts.get();
  }

  /** Returns the tokens of each of the {@link #texts}. */
  public List<TokenizedText> tokenized() {
    return tokenization == null ? List.of() : texts().stream().map(tokenization::of).toList();
  }

  /** Returns the same writing with an empty {@link #memo}. */
  WritingSample fresh() {
    return new WritingSample(words, tokens, this::counts, texts, tokenization);
  }

  WritingSample plus(WritingSample other) {
    return stored(
        words + other.words,
        tokens + other.tokens,
        family -> lacks(family) ? FeatureCounts.EMPTY : counts(family).plus(other.counts(family)));
  }

  public WritingSample minus(WritingSample part) {
    return stored(
        words - part.words,
        tokens - part.tokens,
        family -> lacks(family) ? FeatureCounts.EMPTY : counts(family).minus(part.counts(family)));
  }

  /** Returns the counts that at most {@code target} tokens of this writing might have given. */
  public WritingSample thin(int target, long seed) {
    if (target >= tokens) {
      return this;
    }
    double chance = (double) target / tokens;
    return stored(
        (int) (words * chance),
        target,
        family -> counts(family).thin(chance, new SplittableRandom(seed * 31 + tokens)));
  }

  /**
   * Returns two samples of one size, of at most {@code target} tokens, that share no occurrence.
   * What they have in common is habit, and not chance.
   */
  public List<WritingSample> halves(int target, long seed) {
    double share = Math.min(0.5, (double) target / Math.max(1, tokens));
    return Stream.of(0.0, share)
        .map(
            from ->
                stored(
                    (int) (words * share),
                    (int) (tokens * share),
                    family -> counts(family).slice(from, from + share, seed)))
        .toList();
  }

  /** Returns this sample with one feature counted {@code count} times. */
  public WritingSample with(FeatureFamily changed, int key, int count) {
    FeatureCounts change =
        new FeatureCounts(new int[] {key}, new int[] {count - counts(changed).get(key)});
    return stored(
        words, tokens, family -> family == changed ? counts(family).plus(change) : counts(family));
  }

  /** Returns this sample of one text after an edit. Features are recounted only near it. */
  public WritingSample edited(Edit edit) {
    String text = texts().get(0).text();
    Map<Integer, Change> byReach = new ConcurrentHashMap<>();
    Function<FeatureFamily, Change> near =
        family -> byReach.computeIfAbsent(family.reach(), reach -> change(text, edit, reach));
    Change close = near.apply(FeatureFamily.WORDS);
    return new WritingSample(
        words + close.after().get(0).words - close.before().get(0).words,
        tokens + close.after().get(0).size - close.before().get(0).size,
        family ->
            counts(family)
                .plus(
                    FeatureCounts.of(family, near.apply(family).after())
                        .minus(FeatureCounts.of(family, near.apply(family).before()))),
        () -> List.of(Document.of(splice(text, 0, text.length(), edit))),
        tokenization);
  }

  private Change change(String text, Edit edit, int reach) {
    int from = edit.extent().start();
    int to = edit.extent().end();
    for (int run = 0; run <= reach; run++) {
      from = skip(text, skip(text, from, -1, true), -1, false);
      to = skip(text, skip(text, to, 1, true), 1, false);
    }
    Tokenization reading = Objects.requireNonNull(tokenization);
    return new Change(
        List.of(reading.apply(text.substring(from, to))),
        List.of(reading.apply(splice(text, from, to, edit))));
  }

  /** Moves over white space, or over all else. */
  private static int skip(String text, int start, int step, boolean space) {
    int at = start;
    while ((step < 0 ? at > 0 : at < text.length())
        && Character.isWhitespace(text.charAt(step < 0 ? at - 1 : at)) == space) {
      at += step;
    }
    return at;
  }

  private static String splice(String text, int from, int to, Edit edit) {
    StringBuilder result = new StringBuilder();
    int at = from;
    for (Replacement part : edit.parts()) {
      result.append(text, at, part.span().start()).append(part.text());
      at = part.span().end();
    }
    return result.append(text, at, to).toString();
  }
}
