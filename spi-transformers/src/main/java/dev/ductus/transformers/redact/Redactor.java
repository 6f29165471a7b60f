package dev.ductus.transformers.redact;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Evidence;
import dev.ductus.Fallback;
import dev.ductus.Proposal;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Transformer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Blanks what a detector finds, and searches the result again until nothing is left, since a blank
 * changes how its neighbours read.
 *
 * @param knowsWriter whether the detector has the writer's known texts or profile
 * @param named the kinds that were asked for by name
 */
record Redactor(Detector finder, boolean knowsWriter, List<String> named) implements Transformer {
  private static final int MOST_ROUNDS = 5;
  private static final Set<String> FROM_KNOWN_TEXTS = Set.of("misspelling", "topic-word", "habit");

  @Override
  public Transformer fit(Author author) {
    boolean known =
        !author.profile().equals(Author.UNKNOWN.profile())
            || author.documents().stream().anyMatch(text -> !text.text().isBlank());
    return new Redactor(finder.fit(Corpus.of("author", author)), known, named);
  }

  @Override
  public boolean redacts() {
    return true;
  }

  @Override
  public Proposal propose(Document document) {
    Document original = document.withoutHistory();
    Detection first = finder.detect(original);
    PlaceholderPlan blanks = new PlaceholderPlan(original);
    List<Edit> edits = List.of();
    Document current = original;
    Detection found = first;
    int rounds = 0;
    while (add(found, current, blanks) && ++rounds <= MOST_ROUNDS) {
      edits = blanks.edits();
      current = original.apply(edits);
      found = finder.detect(current);
    }
    Proposal proposal = Proposal.of(edits);
    Optional<Fallback> fallback = byType(first).details(Fallback.class);
    if (fallback.isPresent()) {
      proposal = proposal.withFallback(fallback.get());
    }
    List<Span> everything = List.of(new Span(0, document.text().length()));
    if (rounds > MOST_ROUNDS) {
      proposal = proposal.withUntreated(everything).withWarning("Some identifiers are left.");
    }
    for (Map.Entry<String, Score> kind : first.scores().entrySet()) {
      boolean expected = knowsWriter || !FROM_KNOWN_TEXTS.contains(kind.getKey());
      if (kind.getValue() instanceof Score.Abstention why
          && (expected || named.contains(kind.getKey()))) {
        proposal =
            proposal.withWarning("No full search for '" + kind.getKey() + "'. " + why.reason());
        if (expected) {
          proposal = proposal.withUntreated(everything);
        }
      }
    }
    return proposal;
  }

  /** Returns whether any of what was found in {@code current} is new and can be blanked. */
  private static boolean add(Detection found, Document current, PlaceholderPlan blanks) {
    List<Evidence> types = byType(found).evidence();
    boolean added = false;
    for (int i = 0; i < types.size(); i++) {
      Evidence item = found.evidence().get(i);
      List<Span> spans = item.spans().stream().map(current::toSource).toList();
      added |= blanks.add(item.label(), types.get(i).label(), spans);
    }
    return added;
  }

  /** Returns the same evidence, labelled by what each thing is and not by whose it is. */
  private static Detection byType(Detection found) {
    return found.details(Detection.class).orElseThrow();
  }

  @Override
  public void preload() {
    finder.preload();
  }
}
