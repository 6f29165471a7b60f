package dev.ductus.transformers.en.syntax;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Guard;
import dev.ductus.Operators;
import dev.ductus.Pipeline;
import dev.ductus.Proposal;
import dev.ductus.Result;
import java.util.List;

/** Lets a transformer put its own edits before a guard, as a pipeline would. */
public final class GuardedEdits {
  private GuardedEdits() {}

  /**
   * Returns the edits that pass, sentence by sentence. In one that fails, the earlier edits win.
   */
  public static List<Edit> passing(
      Operators kit, Document document, List<Edit> edits, Guard guard) {
    return Pipeline.of(unused -> Proposal.of(edits))
        .guardedBy(guard)
        .analyzedBy(kit.analyzer())
        .apply(document.withoutHistory())
        .decisions()
        .stream()
        .filter(decision -> decision.veto().isEmpty())
        .map(Result.Decision::edit)
        .toList();
  }
}
