package dev.ductus.detectors.changes.model;

import com.google.common.collect.Lists;
import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.detectors.changes.Role;
import dev.ductus.language.PlainTypography;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A unit of a document.
 *
 * @param own what of it is evidence
 */
public record DocumentUnit(Span span, Role role, String own) {
  /** Fewer of the writer's own words than this beside a quotation only introduce it. */
  private static final int FEWEST_WORDS = 3;

  /** PAN ends a paragraph with a stop of its own unless its very last character is one. */
  private static final Pattern ADDED_STOP = Pattern.compile("([.?!][\"')\\]*]{1,3}|[?!])\\.$");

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

  /** Returns the own words of a text's paragraphs of prose, without their typography. */
  public static List<String> plainParagraphs(String text, Analyzer analyzer) {
    return evidence(
        Lists.transform(of(text, Granularity.PARAGRAPH, analyzer), DocumentUnit::plain));
  }

  /** Returns a text of the same length, with spaces for all but the writer's own prose. */
  public static String blanked(String text) {
    char[] own = " ".repeat(text.length()).toCharArray();
    List<Span> paragraphs = ParagraphFinder.paragraphs(text);
    List<Role> roles = RoleClassifier.of(text, paragraphs);
    for (int i = 0; i < paragraphs.size(); i++) {
      if (roles.get(i) == Role.PROSE) {
        String paragraph = new OwnWords(paragraphs.get(i).of(text)).blanked();
        paragraph.getChars(0, paragraph.length(), own, paragraphs.get(i).start());
      }
    }
    return new String(own);
  }

  /** Returns the span from the first of some units to the last. */
  public static Span span(List<DocumentUnit> units) {
    return units.get(0).span().union(units.get(units.size() - 1).span());
  }

  /** Returns this unit without what a keyboard, an editor or a corpus builder does to a text. */
  public DocumentUnit plain() {
    Cancellation.check();
    String text = new PlainTypography(own).text();
    return new DocumentUnit(span, role, ADDED_STOP.matcher(text).replaceFirst("$1"));
  }

  @Override
  public String toString() {
    return "DocumentUnit[" + span + ", " + role + "]";
  }
}
