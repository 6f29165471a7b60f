package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.MemoTable;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Judges a text where the user has only a few other writers. It is measured between two marks: how
 * like the known writer the others' texts are, and how like them their own held-out texts are.
 * Longer texts are more alike whoever wrote them, so all are first thinned to one length.
 */
final class SmallReferenceScorer implements VerificationMethod.Model {
  /** Pieces of one text are too alike to show how a writer varies. */
  private static final int FEWEST_OWN_TEXTS = 3;

  private static final int MOST_PIECES = 20;
  private static final double STEP = Math.pow(2, 0.25);

  private final Function<WritingSample, ToDoubleFunction<WritingSample>> cosineWith;
  private final WritingSample known;
  private final ToDoubleFunction<WritingSample> withKnown;
  private final List<WritingSample> own;
  private final List<WritingSample> rivals;
  private final int usualLength;
  private final long seed;
  private final MemoTable rivalMarks = new MemoTable();
  private final MemoTable ownMarks = new MemoTable();

  SmallReferenceScorer(
      Function<WritingSample, ToDoubleFunction<WritingSample>> cosineWith,
      AuthorSamples writer,
      CandidateReference reference) {
    this.cosineWith = cosineWith;
    known = writer.pooled();
    withKnown = cosineWith.apply(known);
    List<WritingSample> texts = writer.whole(Integer.MAX_VALUE);
    own = texts.size() < FEWEST_OWN_TEXTS ? List.of() : spread(texts);
    rivals = spread(reference.rivals());
    usualLength = Math.min(medianLength(own.isEmpty() ? rivals : own), medianLength(rivals));
    seed = reference.seed();
  }

  private static List<WritingSample> spread(List<WritingSample> pieces) {
    int size = Math.min(MOST_PIECES, pieces.size());
    return IntStream.range(0, size).mapToObj(i -> pieces.get(i * pieces.size() / size)).toList();
  }

  private static int medianLength(List<WritingSample> pieces) {
    return pieces.stream().mapToInt(piece -> piece.tokens).sorted().toArray()[pieces.size() / 2];
  }

  @Override
  public RawScore read(WritingSample questioned) {
    double steps = Math.log(Math.max(1, Math.min(usualLength, questioned.tokens))) / Math.log(STEP);
    int length = (int) Math.pow(STEP, Math.rint(steps));

    // Thinning adds noise, which is not worth a small difference in length.
    double likeness =
        likeness(
            questioned, questioned.tokens > length * STEP ? length : questioned.tokens, withKnown);
    double aboveRivals = likeness - rivalMarks.get(length, () -> ofRivals(length));
    return own.isEmpty()
        ? new RawScore(ReferenceKind.RIVALS, aboveRivals)
        : new RawScore(
            ReferenceKind.RIVALS_AND_OWN,
            aboveRivals,
            likeness - ownMarks.get(length, () -> ofOwn(length)));
  }

  private double ofRivals(int length) {
    return rivals.stream().mapToDouble(p -> likeness(p, length, withKnown)).average().orElseThrow();
  }

  private double ofOwn(int length) {
    return own.stream()
        .mapToDouble(piece -> likeness(piece, length, cosineWith.apply(known.minus(piece))))
        .average()
        .orElseThrow();
  }

  private double likeness(
      WritingSample sample, int length, ToDoubleFunction<WritingSample> cosine) {
    return cosine.applyAsDouble(sample.thin(length, seed));
  }
}
