package dev.ductus.transformers.mask;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.ductus.Edit;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.Commitments;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.Collocations;
import dev.ductus.transformers.en.syntax.EditContext;
import dev.ductus.transformers.en.syntax.EditSpacing;
import dev.ductus.transformers.en.syntax.StampWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Greedily keeps the edits that gain most for the fluency that they cost, within each sentence's
 * budget. A doubtful edit must gain enough to pay for its chance of being wrong, so that the few
 * errors that a reader will bear go where they hide most.
 */
final class GreedyEditSelector {
  /** Any edit reads a little worse than what the writer chose, whatever the word pairs say. */
  private static final double BASE_COST = 1.0;

  /** Each reuse of one replacement is worth this share of the last, so that none becomes a tic. */
  private static final double REUSE = 0.85;

  /** The share of the words that could be added which any one text may use. */
  private static final double PALETTE = 0.45;

  /**
   * An edit that may be made, with the fluency that it costs.
   *
   * @param added its new words, if it only adds some; otherwise empty
   */
  record Priced(Edit edit, double cost, String added) {}

  /** The span of text in which a replacement counts as reused. */
  private static final int REUSE_REACH = 4000;

  /** Gains are blurred by this share, so that different texts do not all get the same words. */
  private static final double BLUR = 0.25;

  private record Option(Priced priced, int sentence, String stamp, double worth, int reuses) {
    Edit edit() {
      return priced.edit();
    }

    /** Edits vie for a place more than for the budget, so their cost counts only in part. */
    double priority() {
      return worth * Math.pow(REUSE, reuses) / Math.sqrt(priced.cost());
    }
  }

  private final String text;
  private final int[] starts;
  private final double[] budgets;
  private final Strength strength;
  private final Collocations collocations;
  private final long seed;

  GreedyEditSelector(
      String text, List<Span> sentences, Strength strength, Collocations collocations, long seed) {
    this.text = text;
    this.strength = strength;
    this.collocations = collocations;
    this.starts = sentences.stream().mapToInt(Span::start).toArray();
    this.budgets =
        sentences.stream()
            .mapToDouble(s -> strength.budget * Words.spans(s.of(text)).size())
            .toArray();
    this.seed = seed * 31 + text.hashCode();
  }

  /**
   * Returns the edits that are sure and cheap enough, add no stamp, and keep negation, modality and
   * number.
   */
  List<Priced> affordable(List<Edit> edits) {
    List<Priced> kept = new ArrayList<>();
    for (Edit edit : edits) {
      Cancellation.check();
      EditContext window = EditContext.around(text, edit);
      if (edit.confidence() >= strength.confidence
          && !StampWords.areAdded(window.before(), window.after())
          && Commitments.of(window.before()).equals(Commitments.of(window.after()))) {
        kept.add(new Priced(edit, cost(window), added(window)));
      }
    }
    kept.removeIf(priced -> priced.cost() > strength.dearest);
    return kept;
  }

  private static String added(EditContext window) {
    List<String> words = new ArrayList<>(Words.of(window.after()));
    return Words.of(window.before()).stream().allMatch(words::remove)
        ? String.join(" ", words)
        : "";
  }

  private double cost(EditContext window) {
    return BASE_COST + Math.max(0, surprise(window.after()) - surprise(window.before()));
  }

  /** Chooses among edits, each of which has the gain at its index. */
  List<Edit> choose(List<Priced> edits, double[] gains) {
    PriorityQueue<Option> queue =
        new PriorityQueue<>(
            Comparator.comparingDouble(Option::priority)
                .reversed()
                .thenComparing(o -> o.edit().extent()));
    SplittableRandom random = new SplittableRandom(seed);
    // A word that can be added almost anywhere would otherwise turn up in every masked text.
    Map<String, Boolean> palette = new HashMap<>(Map.of("", true));
    for (int i = 0; i < edits.size(); i++) {
      Cancellation.check();
      boolean allowed =
          palette.computeIfAbsent(edits.get(i).added(), words -> random.nextDouble() < PALETTE);
      double worth = gains[i] - strength.error * chanceOfError(edits.get(i).edit());
      if (allowed && worth > 0 && starts.length > 0) {
        offer(edits.get(i), worth * (1 + BLUR * (2 * random.nextDouble() - 1)), queue);
      }
    }
    double[] left = budgets.clone();
    EditSpacing spacing = new EditSpacing(text);
    Multiset<String> stamps = HashMultiset.create();
    // Each added word was judged without the others, so a sentence takes one.
    Set<Integer> padded = new HashSet<>();
    List<Edit> chosen = new ArrayList<>();
    while (!queue.isEmpty()) {
      Option best = queue.remove();
      int reuses = stamps.count(best.stamp());
      if (reuses > best.reuses()) {
        queue.add(new Option(best.priced(), best.sentence(), best.stamp(), best.worth(), reuses));
      } else if (best.priority() > strength.yield
          && best.priced().cost() <= left[best.sentence()]
          && spacing.isFree(best.edit())
          && (best.priced().added().isEmpty() || padded.add(best.sentence()))) {
        spacing.take(best.edit());
        left[best.sentence()] -= best.priced().cost();
        stamps.add(best.stamp());
        chosen.add(best.edit());
      }
    }
    chosen.sort(Comparator.comparing(Edit::extent));
    return chosen;
  }

  /** Even a rule errs once in a hundred times. At a confidence of 0.5, an edit errs once in 4. */
  private static double chanceOfError(Edit edit) {
    return 0.01 + Math.pow(1 - edit.confidence(), 2);
  }

  private void offer(Priced priced, double worth, PriorityQueue<Option> queue) {
    Edit edit = priced.edit();
    int start = edit.extent().start();
    int found = Arrays.binarySearch(starts, start);
    int sentence = Math.max(0, found >= 0 ? found : -found - 2);
    StringBuilder stamp = new StringBuilder(edit.reason().rule()).append(start / REUSE_REACH);
    if (priced.added().isEmpty()) {
      edit.parts().forEach(part -> stamp.append(' ').append(Words.fold(part.text())));
    }
    stamp.append(priced.added());
    queue.add(new Option(priced, sentence, stamp.toString(), worth, 0));
  }

  /** A poor fit counts in full. A rare word counts in part, as it is not wrong for being rare. */
  private double surprise(String words) {
    return 0.35 * collocations.rarity(words) - 0.65 * collocations.cohesion(words);
  }
}
