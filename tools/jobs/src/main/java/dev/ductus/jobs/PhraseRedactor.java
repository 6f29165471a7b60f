package dev.ductus.jobs;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Blanks phrases where the pipeline's input had them, whatever earlier steps made of them. It is no
 * operator with an option, since options go into provenance and a user's words must not.
 *
 * @param inInput false to look in the text as it now stands instead
 */
record PhraseRedactor(List<String> phrases, boolean inInput) implements Transformer {
  private static final Reason REASON = new Reason("redact/phrase", "Blanks a phrase, as asked");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]++");

  @Override
  public Proposal propose(Document edited) {
    Document document = inInput ? edited : edited.withoutHistory();
    Document found =
        phrases.stream().reduce(Document.of(document.source()), Document::protect, (a, b) -> b);
    List<Span> places = found.locked().stream().map(document::fromSource).toList();
    List<Edit> edits = new ArrayList<>();
    for (Span place : Document.of(document.text()).lock(places).locked()) {
      if (document.allows(blank(place))) {
        edits.add(blank(place));
      } else {
        WORD.matcher(place.of(document.text()))
            .results()
            .map(word -> blank(new Span(word.start(), word.end()).shift(place.start())))
            .filter(document::allows)
            .forEach(edits::add);
      }
    }
    return Proposal.of(edits);
  }

  private static Edit blank(Span span) {
    return Edit.redaction(span, "[REDACTED]", REASON);
  }

  @Override
  public boolean redacts() {
    return true;
  }

  @Override
  public String toString() {
    return "PhraseRedactor[" + phrases.size() + " phrases]";
  }
}
