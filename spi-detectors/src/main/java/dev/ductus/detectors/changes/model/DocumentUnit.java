package dev.ductus.detectors.changes.model;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.detectors.changes.Role;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;

/**
 * A unit of a document.
 *
 * @param own what of it is evidence
 */
public record DocumentUnit(Span span, Role role, String own) {
  /** Fewer of the writer's own words than this beside a quotation only introduce it. */
  private static final int FEWEST_WORDS = 3;

  /** Returns each line as a unit, whatever it holds. */
  public static List<DocumentUnit> lines(String text) {
    return ParagraphFinder.lines(text).stream()
        .map(line -> new DocumentUnit(line, Role.PROSE, line.of(text)))
        .toList();
  }

  /** Returns a text's units. A paragraph that is not prose stays whole. */
  public static List<DocumentUnit> of(String text, Granularity unit, Analyzer analyzer) {
    List<Span> paragraphs = ParagraphFinder.paragraphs(text);
    List<Role> roles = RoleClassifier.of(text, paragraphs);
    List<DocumentUnit> passages = new ArrayList<>();
    for (int i = 0; i < paragraphs.size(); i++) {
      Span place = paragraphs.get(i);
      if (roles.get(i) != Role.PROSE) {
        passages.add(new DocumentUnit(place, roles.get(i), ""));
        continue;
      }
      String paragraph = place.of(text);
      OwnWords words = new OwnWords(paragraph);
      List<Span> spans =
          unit == Granularity.PARAGRAPH
              ? List.of(new Span(0, paragraph.length()))
              : analyzer.sentenceSpans(
                  Document.of(paragraph.replace('\n', ' ').replace('\r', ' ')));
      for (Span span : spans) {
        Cancellation.check();
        String own = words.within(span);
        int count = ProsePieces.words(own);
        boolean quoted = count < FEWEST_WORDS && count < ProsePieces.words(span.of(paragraph));
        passages.add(
            new DocumentUnit(
                span.shift(place.start()),
                quoted ? Role.QUOTATION : Role.PROSE,
                quoted ? "" : own));
      }
    }
    return passages;
  }

  /** Returns the own words of the passages that are prose. */
  public static List<String> evidence(List<DocumentUnit> passages) {
    return passages.stream().filter(p -> p.role() == Role.PROSE).map(DocumentUnit::own).toList();
  }

  @Override
  public String toString() {
    return "DocumentUnit[" + span + ", " + role + "]";
  }
}
