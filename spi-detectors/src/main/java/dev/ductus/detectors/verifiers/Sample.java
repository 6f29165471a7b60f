package dev.ductus.detectors.verifiers;

import com.google.common.base.Suppliers;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Replacement;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;

/** Some writing: its counts in each view and, unless it came from stored counts, its texts. */
final class Sample {
  /** How far an n-gram reaches from an edit, in runs of characters between spaces. */
  private static final int REACH = 4;

  final int words;
  final int tokens;
  final Memo memo = new Memo();
  private final Function<View, Counts> counter;
  private final Supplier<List<Document>> texts;

  private Sample(
      int words, int tokens, Function<View, Counts> counter, Supplier<List<Document>> texts) {
    this.words = words;
    this.tokens = tokens;
    this.counter = counter;
    this.texts = Suppliers.memoize(texts::get);
  }

  static Sample of(List<Document> documents) {
    List<Tokens> all = documents.stream().map(Tokens::of).toList();
    return new Sample(
        all.stream().mapToInt(text -> text.words).sum(),
        all.stream().mapToInt(text -> text.size).sum(),
        view -> Counts.of(view, all),
        () -> documents);
  }

  static Sample stored(int words, int tokens, Function<View, Counts> counter) {
    return new Sample(words, tokens, counter, List::of);
  }

  Counts counts(View view) {
    return memo.get(view, () -> counter.apply(view));
  }

  /** Returns what a count in this view is divided by to give a rate. */
  double length(View view) {
    return Math.max(1, view == View.WORDS ? words : tokens);
  }

  List<Document> texts() {
    return texts.get();
  }

  /** Returns the same writing with an empty {@link #memo}. */
  Sample fresh() {
    return new Sample(words, tokens, this::counts, texts);
  }

  Sample plus(Sample other) {
    return stored(
        words + other.words, tokens + other.tokens, view -> counts(view).plus(other.counts(view)));
  }

  Sample minus(Sample part) {
    return stored(
        words - part.words, tokens - part.tokens, view -> counts(view).minus(part.counts(view)));
  }

  /** Returns the counts that at most {@code target} tokens of this writing might have given. */
  Sample thin(int target, long seed) {
    if (target >= tokens) {
      return this;
    }
    double chance = (double) target / tokens;
    return stored(
        (int) (words * chance),
        target,
        view -> counts(view).thin(chance, new SplittableRandom(seed * 31 + tokens)));
  }

  /** Returns this sample with one feature counted {@code count} times. */
  Sample with(View changed, int key, int count) {
    Counts change = new Counts(new int[] {key}, new int[] {count - counts(changed).get(key)});
    return stored(
        words, tokens, view -> view == changed ? counts(view).plus(change) : counts(view));
  }

  /** Returns this sample of one text after an edit. Only the edit's surroundings are recounted. */
  Sample edited(Edit edit) {
    String text = texts().get(0).text();
    int from = edit.extent().start();
    int to = edit.extent().end();
    for (int run = 0; run <= REACH; run++) {
      from = skip(text, skip(text, from, -1, true), -1, false);
      to = skip(text, skip(text, to, 1, true), 1, false);
    }
    List<Tokens> before = List.of(new Tokens(text.substring(from, to)));
    List<Tokens> after = List.of(new Tokens(splice(text, from, to, edit)));
    return new Sample(
        words + after.get(0).words - before.get(0).words,
        tokens + after.get(0).size - before.get(0).size,
        view -> counts(view).plus(Counts.of(view, after).minus(Counts.of(view, before))),
        () -> List.of(Document.of(splice(text, 0, text.length(), edit))));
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
