package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.tone.Detokenizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A sentence that is to be rewritten, in its document.
 *
 * @param document the document, with all that must stay locked
 * @param plain the sentence as drafting starts from it
 */
record SourceSentence(Document document, Span span, String plain) {
  private static final int NEARBY = 16;
  private static final int AROUND = 1000;
  private static final Pattern PARAGRAPH_START = Pattern.compile("(?:^\\s*|\\n\\s*\\n\\h*)\\z");
  private static final Pattern PARAGRAPH_END = Pattern.compile("\\s*\\z|\\h*\\r?\\n\\s*\\n");
  private static final Pattern MID_SENTENCE = Pattern.compile("[\\p{L}\\p{N},;] ?\\z");
  private static final Pattern LINE_END = Pattern.compile("\\h*(?:\\R|\\z)");
  private static final Pattern HEADING =
      Pattern.compile("(?:\\S++ ){0,9}+\\S++(?<=[\\p{L}\\p{N}])");
  private static final Pattern CLOSED_SENTENCE = Pattern.compile("[^.]\\.(?!\\S)");

  /** Takes a sentence only to tell where it stands. */
  SourceSentence(Document document, Span span) {
    this(document, span, "");
  }

  static SourceSentence of(Document document, Span span, TargetStyle style) {
    SourceSentence place = new SourceSentence(document, span);
    return new SourceSentence(
        document, span, style.prepare(Detokenizer.natural(place.typed()), place));
  }

  /** Returns a sentence as a document of its own. */
  static SourceSentence alone(String sentence) {
    return new SourceSentence(Document.of(sentence), new Span(0, sentence.length()), sentence);
  }

  private boolean opensParagraph() {
    return PARAGRAPH_START.matcher(before()).find();
  }

  boolean closesParagraph() {
    return PARAGRAPH_END.matcher(after()).lookingAt();
  }

  /**
   * Returns whether it is a short paragraph with no stop, above more text, among sentences that
   * have one.
   */
  boolean isHeading() {
    String text = document.text();
    return opensParagraph()
        && closesParagraph()
        && HEADING.matcher(typed()).matches()
        && !after().isBlank()
        && CLOSED_SENTENCE
            .matcher(text)
            .region(
                Math.max(0, span.start() - AROUND), Math.min(text.length(), span.end() + AROUND))
            .find();
  }

  /** Returns false for a later piece of a sentence that was too long to take whole. */
  boolean opensSentence() {
    return !MID_SENTENCE.matcher(before()).find();
  }

  /** Returns whether no words follow on the line, as they do where a long sentence was cut. */
  boolean closesLine() {
    return LINE_END.matcher(after()).lookingAt();
  }

  private String before() {
    return document.text().substring(Math.max(0, span.start() - NEARBY), span.start());
  }

  private String after() {
    return document
        .text()
        .substring(span.end(), Math.min(document.text().length(), span.end() + NEARBY));
  }

  /** Returns a model's draft with what the model cannot or should not change put back. */
  String adopt(String draft, boolean withTyping) {
    return Detokenizer.natural(alone(plain).settle(draft, withTyping));
  }

  String typed() {
    return span.of(document.text());
  }

  /**
   * Returns the sentence as typed with a draft's changes, less those that touch a lock or that a
   * model made only because it cannot write some character. Unless it is {@code exact}, case and
   * spacing stay as typed, and so do marks that stand apart from any changed word. A heading gets
   * no stop.
   */
  String settle(String draft, boolean exact) {
    String typed = typed();
    boolean cased = !typed.equals(typed.toLowerCase(Locale.ROOT));
    List<Replacement> parts =
        SentenceDiff.between(typed, isHeading() ? draft.replaceFirst("\\.$", "") : draft, exact)
            .stream()
            .filter(
                part -> exact || !Words.spans(part.span().of(typed) + " " + part.text()).isEmpty())
            .filter(
                part ->
                    !part.text().contains("<unk>")
                        && !document.isLocked(part.span().shift(span.start())))
            .map(
                part ->
                    cased && !exact
                        ? new Replacement(part.span(), part.text().replaceAll("\\bi\\b", "I"))
                        : part)
            .toList();
    String settled = SentenceDiff.apply(typed, parts);
    return exact || parts.isEmpty() ? settled : SentenceEditor.capitalLike(typed, settled);
  }

  /**
   * Returns whether a model left each locked word where it was. Its other changes may lean on it.
   */
  boolean keepsLocked(String draft) {
    return SentenceDiff.between(typed(), draft, false).stream()
        .noneMatch(part -> document.isLocked(part.span().shift(span.start())));
  }

  /** Returns the replacements that make a settled draft of the sentence, in the document. */
  List<Replacement> parts(String settled) {
    return SentenceDiff.between(typed(), settled, true).stream()
        .map(part -> new Replacement(part.span().shift(span.start()), part.text()))
        .toList();
  }

  /** Returns whether a settled draft changes something, and nothing that is locked. */
  boolean allows(String settled) {
    List<Replacement> parts = parts(settled);
    return !settled.isBlank()
        && !parts.isEmpty()
        && document.allows(new Edit(parts, new Reason("", "")));
  }

  @Override
  public String toString() {
    return "SourceSentence" + span;
  }
}
