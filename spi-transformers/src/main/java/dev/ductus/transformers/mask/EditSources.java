package dev.ductus.transformers.mask;

import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.UnavailableException;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The transformers that a mask draws on.
 *
 * @param steps those whose alternatives compete, by id
 * @param typography which runs last and whole, since a mixture of conventions would be a mark
 * @param mayFallBack whether a step that lacks its model may be left out
 */
record EditSources(
    Map<String, Transformer> steps, Optional<Transformer> typography, boolean mayFallBack) {
  private static final String TYPOGRAPHY = "typography";

  /** A step that has this option is spared the work of finding edits that would be dropped. */
  private static final String CONFIDENCE = "confidence";

  static EditSources of(Context context, List<String> pinned, Strength strength) {
    List<String> usual =
        context.descriptors(Kind.TRANSFORMER).stream()
            .filter(d -> d.keepsMeaning() && !(d.needsModel() && context.settings().classic()))
            .map(Descriptor::id)
            .toList();
    Map<String, Transformer> steps = new LinkedHashMap<>();
    for (String id : pinned.isEmpty() ? usual : pinned) {
      Options options =
          OperatorLookup.ifOffered(context, Kind.TRANSFORMER, id, CONFIDENCE, strength.confidence);
      steps.put(id, context.transformer(id, options));
    }
    Optional<Transformer> typography = Optional.ofNullable(steps.remove(TYPOGRAPHY));
    return new EditSources(steps, typography, pinned.isEmpty() && context.settings().fallback());
  }

  EditSources fit(Author author) {
    Map<String, Transformer> fitted = new LinkedHashMap<>();
    steps.forEach((id, step) -> fitted.put(id, step.fit(author)));
    return new EditSources(fitted, typography.map(step -> step.fit(author)), mayFallBack);
  }

  List<Edit> alternatives(Document document, Consumer<String> warnings) {
    List<Edit> edits = new ArrayList<>();
    steps.forEach(
        (id, step) -> {
          try {
            step.alternatives(document).stream().filter(document::allows).forEach(edits::add);
          } catch (UnavailableException e) {
            if (!mayFallBack) {
              throw e;
            }
            warnings.accept("Masked without '" + id + "', which protects less. " + e.getMessage());
          }
        });
    return edits;
  }
}
