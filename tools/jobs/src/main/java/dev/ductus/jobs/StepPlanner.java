package dev.ductus.jobs;

import dev.ductus.Author;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Creates a job's steps, so that a masker is judged on the text that leaves, by any route. */
final class StepPlanner {
  /** The kinds of identifier that masking always blanks. */
  static final List<String> OWN = List.of("writer", "sign-off");

  private static final Set<String> MASKERS = Set.of("mask", "mask-paper");
  private static final String JUDGE = "judge";

  private StepPlanner() {}

  /** Returns whether a transformer blanks the writer's identifiers and judges its own risk. */
  static boolean isMasker(OperatorName name) {
    return MASKERS.contains(name.id());
  }

  static OperatorName redact(List<String> kinds) {
    return new OperatorName("redact", Options.of("kinds", String.join("+", kinds)));
  }

  /**
   * Returns the steps, fitted to the author.
   *
   * @param vetoes whether a guard or a reviewer may drop edits
   */
  static List<Transformer> create(
      Toolkit kit, List<OperatorName> names, Author author, boolean vetoes) {
    List<OperatorName> plan = new ArrayList<>(names);
    Optional<OperatorName> masker = names.stream().filter(StepPlanner::isMasker).findFirst();
    if (masker.isPresent()) {
      Options options = masker.get().options();
      if (vetoes || names.indexOf(masker.get()) < names.size() - 1) {
        // Only the masker can tell whether its search uses the judge, which it then refuses.
        kit.transformer(masker.get().id(), options);
        plan.replaceAll(
            n -> isMasker(n) ? new OperatorName(n.id(), n.options().with(JUDGE, "none")) : n);
        String judge = options.values().get(JUDGE);
        plan.add(new OperatorName("risk", judge == null ? Options.NONE : Options.of(JUDGE, judge)));
      }
      // A masker that refuses a text proposes nothing, not even its redactions.
      plan.add(redact(OWN));
    }
    return plan.stream()
        .map(name -> kit.transformer(name.id(), name.options()).fit(author))
        .toList();
  }
}
