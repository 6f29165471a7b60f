package dev.ductus.transformers.mask;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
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

/**
 * The transformers that a mask draws on.
 *
 * @param rounds those whose alternatives compete, by id. The first round has them all, and each
 *     later one those that can draft again
 * @param spelling whose edits are all made, since a misspelling is a mark whatever it gains
 * @param typography which runs last and whole, since a mixture of conventions would be a mark
 * @param mayFallBack whether a step that lacks its model may be left out
 */
record EditSources(
    List<Map<String, Transformer>> rounds,
    Optional<Transformer> spelling,
    Optional<Transformer> typography,
    boolean mayFallBack) {
  private static final String SPELLING = "spelling";
  private static final String TYPOGRAPHY = "typography";

  /** A step that has this option drafts, and can be asked again for a bolder draft. */
  private static final String ROUND = "round";

  /**
   * Creates the steps.
   *
   * @param drafts the most rounds; with 0, no step that drafts is used
   * @param shared options, each of which goes to the steps that have it
   */
  static EditSources of(Context context, List<String> pinned, int drafts, Options shared) {
    List<String> usual =
        context.descriptors(Kind.TRANSFORMER).stream()
            .filter(d -> d.keepsMeaning() && !(d.needsModel() && context.settings().classic()))
            .map(Descriptor::id)
            .toList();
    List<Map<String, Transformer>> rounds = new ArrayList<>();
    for (int round = 1; round <= Math.max(1, drafts); round++) {
      Options wanted = shared.with(ROUND, round).with("drafts", 1);
      Map<String, Transformer> steps = new LinkedHashMap<>();
      for (String id : pinned.isEmpty() ? usual : pinned) {
        Options options = context.offered(Kind.TRANSFORMER, id, wanted);
        if (options.values().containsKey(ROUND) ? round <= drafts : round == 1) {
          steps.put(id, context.transformer(id, options));
        }
      }
      if (round == 1 || !steps.isEmpty()) {
        rounds.add(steps);
      }
    }
    return new EditSources(
        rounds,
        Optional.ofNullable(rounds.get(0).remove(SPELLING)),
        Optional.ofNullable(rounds.get(0).remove(TYPOGRAPHY)),
        pinned.isEmpty() && context.settings().fallback());
  }

  EditSources fit(Author author) {
    return new EditSources(
        rounds.stream()
            .<Map<String, Transformer>>map(
                steps -> ImmutableMap.copyOf(Maps.transformValues(steps, step -> step.fit(author))))
            .toList(),
        spelling.map(step -> step.fit(author)),
        typography.map(step -> step.fit(author)),
        mayFallBack);
  }

  /**
   * Returns a round's alternatives.
   *
   * @param missing why each step that lacks its model was left out. Those are not asked again
   */
  List<Edit> alternatives(int round, Document document, Map<String, String> missing) {
    List<Edit> edits = new ArrayList<>();
    rounds
        .get(round)
        .forEach(
            (id, step) -> {
              try {
                if (!missing.containsKey(id)) {
                  step.alternatives(document).stream().filter(document::allows).forEach(edits::add);
                }
              } catch (UnavailableException e) {
                if (!mayFallBack) {
                  throw e;
                }
                missing.put(id, String.valueOf(e.getMessage()));
              }
            });
    return edits;
  }
}
