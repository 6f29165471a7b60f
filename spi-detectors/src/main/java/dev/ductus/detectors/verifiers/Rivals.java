package dev.ductus.detectors.verifiers;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Judges a text where the user has only a few other writers. It is measured between two marks: how
 * like the known writer the others' texts are, and how like them their own held-out texts are.
 * Longer texts are more alike whoever wrote them, so all are first thinned to one length.
 */
final class Rivals implements Method.Model {
  /** Pieces of one text are too alike to show how a writer varies. */
  private static final int FEWEST_OWN_TEXTS = 3;

  private static final int MOST_PIECES = 20;
  private static final double STEP = Math.pow(2, 0.25);

  private final Space space;
  private final Sample known;
  private final float[] dense;
  private final List<Sample> own;
  private final List<Sample> rivals;
  private final int usualLength;
  private final long seed;
  private final Memo rivalMarks = new Memo();
  private final Memo ownMarks = new Memo();

  Rivals(Space space, Writer writer, Backdrop backdrop) {
    this.space = space;
    known = writer.pooled();
    dense = space.dense(known);
    List<Sample> texts = writer.whole(Integer.MAX_VALUE);
    own = texts.size() < FEWEST_OWN_TEXTS ? List.of() : spread(texts);
    rivals = spread(backdrop.rivals());
    usualLength = Math.min(medianLength(own.isEmpty() ? rivals : own), medianLength(rivals));
    seed = backdrop.seed();
  }

  private static List<Sample> spread(List<Sample> pieces) {
    int size = Math.min(MOST_PIECES, pieces.size());
    return IntStream.range(0, size).mapToObj(i -> pieces.get(i * pieces.size() / size)).toList();
  }

  private static int medianLength(List<Sample> pieces) {
    return pieces.stream().mapToInt(piece -> piece.tokens).sorted().toArray()[pieces.size() / 2];
  }

  @Override
  public Reading read(Sample questioned) {
    double steps = Math.log(Math.max(1, Math.min(usualLength, questioned.tokens))) / Math.log(STEP);
    int length = (int) Math.pow(STEP, Math.rint(steps));

    // Thinning adds noise, which is not worth a small difference in length.
    double likeness =
        likeness(questioned, questioned.tokens > length * STEP ? length : questioned.tokens, dense);
    double aboveRivals = likeness - rivalMarks.get(length, () -> ofRivals(length));
    return own.isEmpty()
        ? new Reading(Condition.RIVALS, aboveRivals)
        : new Reading(
            Condition.RIVALS_AND_OWN,
            aboveRivals,
            likeness - ownMarks.get(length, () -> ofOwn(length)));
  }

  private double ofRivals(int length) {
    return rivals.stream().mapToDouble(p -> likeness(p, length, dense)).average().orElseThrow();
  }

  private double ofOwn(int length) {
    return own.stream()
        .mapToDouble(piece -> likeness(piece, length, space.dense(known.minus(piece))))
        .average()
        .orElseThrow();
  }

  private double likeness(Sample sample, int length, float[] other) {
    return space.vector(sample.thin(length, seed)).dot(other);
  }
}
