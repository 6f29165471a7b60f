package dev.ductus.training.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Sets;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.formats.TextFile;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.transformers.learnt.StyleClassifier;
import dev.ductus.transformers.learnt.StyleSide;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Two corpora that are fit to learn from, each shuffled and with some sentences held back. */
public final class UnpairedCorpora {
  private static final int FEWEST = 200;
  private static final int MOST_HELD_BACK = 64;
  private static final double MOST_SHARED = 0.9;

  /** With fewer of the held-back sentences told apart, there is no style to learn. */
  private static final double LEAST_ACCURACY = 0.6;

  private static final int MOST_CHECKED = 1000;

  private final List<List<String>> sentences;
  private final StyleClassifier classifier;

  private UnpairedCorpora(List<String> from, List<String> into, long seed) {
    this.sentences = List.of(from, into);
    this.classifier = StyleClassifier.fit(unchecked(from), unchecked(into), seed);
  }

  /**
   * Reads and checks two corpora.
   *
   * @param warnings hears what was mended or left out
   * @throws BadInputException if one is too small, or they do not differ
   */
  public static UnpairedCorpora of(
      TextFile from, TextFile into, Tokenizer tokenizer, Operators kit, Consumer<String> warnings) {
    List<String> first = SentenceFile.read(from, kit.analyzer(), tokenizer, warnings);
    List<String> second = SentenceFile.read(into, kit.analyzer(), tokenizer, warnings);
    Set<String> shared = Sets.intersection(new HashSet<>(first), new HashSet<>(second));
    if (shared.size() > MOST_SHARED * Math.min(first.size(), second.size())) {
      throw new BadInputException(
          "%s and %s: are identical, or nearly so; give a corpus for each style"
              .formatted(from, into));
    }
    if (!shared.isEmpty()) {
      warnings.accept("Left out " + shared.size() + " sentences that are in both corpora");
    }
    long seed = kit.settings().seed();
    UnpairedCorpora corpora =
        new UnpairedCorpora(
            own(from, first, shared, seed), own(into, second, shared, seed + 1), seed);
    double accuracy = corpora.accuracy();
    if (accuracy < LEAST_ACCURACY) {
      throw new BadInputException(
          "%s and %s: seem to be in one style, as only %s%% of their sentences can be told apart"
              .formatted(from, into, Math.round(100 * accuracy)));
    }
    return corpora;
  }

  private static List<String> own(TextFile file, List<String> all, Set<String> shared, long seed) {
    List<String> own = new ArrayList<>(all);
    own.removeIf(shared::contains);
    if (own.size() < FEWEST) {
      throw new BadInputException(
          "%s: is too small, with %s different sentences; at least %s are needed, and thousands do better"
              .formatted(file, own.size(), FEWEST));
    }
    Collections.shuffle(own, new Random(seed));
    return own;
  }

  /** The classifier is checked on more sentences than the model, as checking it costs nothing. */
  private static int checked(List<String> all) {
    return Math.min(MOST_CHECKED, all.size() / 8);
  }

  private static List<String> unchecked(List<String> all) {
    return all.subList(checked(all), all.size());
  }

  /** Returns the balanced share of sentences, unseen by the classifier, that it gets right. */
  double accuracy() {
    double sum = 0;
    for (StyleSide side : StyleSide.values()) {
      List<String> all = of(side);
      sum +=
          all.subList(0, checked(all)).stream()
                  .filter(sentence -> classifier.probability(sentence, side) > 0.5)
                  .count()
              / (double) checked(all);
    }
    return sum / 2;
  }

  private List<String> of(StyleSide side) {
    return sentences.get(side == StyleSide.FROM ? 0 : 1);
  }

  List<String> heldBack(StyleSide side) {
    List<String> all = of(side);
    return all.subList(0, Math.min(MOST_HELD_BACK, checked(all)));
  }

  List<String> training(StyleSide side) {
    List<String> all = of(side);
    return all.subList(heldBack(side).size(), all.size());
  }

  Stream<String> all() {
    return sentences.stream().flatMap(List::stream);
  }

  StyleClassifier classifier() {
    return classifier;
  }

  boolean cased() {
    return all().anyMatch(sentence -> !sentence.equals(sentence.toLowerCase(Locale.ROOT)));
  }

  String sha256() {
    Hasher hasher = Hashing.sha256().newHasher();
    all().forEach(sentence -> hasher.putString(sentence, UTF_8).putChar('\n'));
    return hasher.hash().toString();
  }
}
