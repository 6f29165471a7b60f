package dev.ductus.jobs;

import com.google.common.base.Suppliers;
import dev.ductus.BadInputException;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A masked text that a person is going through, sentence by sentence. Each choice returns a new
 * review, whose {@link #report} judges the text as it then stands.
 *
 * <pre>{@code
 * MaskReview review = Masking.of(kit).withKnown(letters).review(Path.of("letter.docx"));
 * review = review.choose(0, 0).retype(1, "Nobody checks the doors.");
 * System.out.println(review.report().risk());
 * }</pre>
 *
 * <p>No choice brings back what was blanked. A text that masking refuses has no passages. Immutable
 * and thread-safe, so to undo a choice keep the review from before it.
 */
public final class MaskReview {
  /**
   * One way to put a passage. Quotes, dashes and spelling may yet change, since the {@link
   * #conventions} are applied afterwards.
   *
   * @param text the whole passage, which is empty if it is deleted
   * @param changes what leads from the writer's wording to this one, and why
   */
  public record Wording(String text, List<Change> changes) {
    /** Copies the changes. */
    public Wording {
      changes = List.copyOf(changes);
    }

    @Override
    public String toString() {
      return "Wording[" + changes.size() + " changes]";
    }
  }

  /**
   * A sentence, or several if an edit joins them.
   *
   * @param place where it stands in the file's prose
   * @param wordings the writer's own, then the masker's if it has one, others best first, and last
   *     any that were typed
   * @param chosen the index of the wording that stands
   */
  public record Passage(Span place, List<Wording> wordings, int chosen) {
    /** Copies the wordings. */
    public Passage {
      wordings = List.copyOf(wordings);
    }
  }

  private final MaskDraft draft;
  private final List<PassageEdits> passages;
  private final boolean retypes;
  private final Supplier<MaskReport> report;

  MaskReview(MaskDraft draft, List<PassageEdits> passages, boolean retypes) {
    this.draft = draft;
    this.passages = List.copyOf(passages);
    this.retypes = retypes;
    this.report = Suppliers.memoize(() -> draft.report(passages, retypes));
  }

  /** Returns every passage in order, whether masking changed it or not. */
  public List<Passage> passages() {
    return passages.stream().map(PassageEdits::passage).toList();
  }

  /**
   * Returns the review with another wording for one passage. Wording 0 rejects the masker's.
   *
   * @throws IndexOutOfBoundsException if there is no such passage or wording
   */
  public MaskReview choose(int passage, int wording) {
    return with(passage, passages.get(passage).choose(wording));
  }

  /**
   * Returns the review with the person's own wording for one passage, or without the passage if the
   * text is blank. It is not masked, but in the report it is blanked and retyped as the rest is.
   *
   * @throws BadInputException if it changes a protected phrase
   * @throws IndexOutOfBoundsException if there is no such passage
   */
  public MaskReview retype(int passage, String text) {
    return with(passage, passages.get(passage).retype(text));
  }

  private MaskReview with(int index, PassageEdits passage) {
    if (passage.equals(passages.get(index))) {
      return this;
    }
    List<PassageEdits> all = new ArrayList<>(passages);
    all.set(index, passage);
    return new MaskReview(draft, all, retypes);
  }

  /** Returns in words what masking does to quotes, dashes, spacing and regional spelling. */
  public List<String> conventions() {
    return draft.conventions();
  }

  /**
   * Returns the review with the {@link #conventions} applied, as at first, or not. They go for the
   * whole text, since a mixture would be a mark. Invisible characters are removed either way.
   */
  public MaskReview withConventions(boolean applied) {
    return applied == retypes ? this : new MaskReview(draft, passages, applied);
  }

  /**
   * Returns the text as it stands, with its risk and what remains in it, or why it is withheld. The
   * first call does the judging; none masks again.
   */
  public MaskReport report() {
    return report.get();
  }

  /**
   * Returns the clean copy as it stands, even if the {@link #report} withholds it. It is for a
   * person who has been told why, and still wants it.
   */
  public byte[] draft() {
    return report().edited.bytes().get();
  }

  /** Returns those of the report's {@linkplain MaskReport#remaining identifiers} in one passage. */
  public List<Evidence> remainingIn(int passage) {
    Document prose = report().result().output();
    Span place = passages.get(passage).passage().place();
    return report().remaining().stream()
        .filter(item -> item.spans().stream().map(prose::toSource).anyMatch(place::overlaps))
        .toList();
  }

  @Override
  public String toString() {
    return "MaskReview[" + passages.size() + " passages]";
  }
}
