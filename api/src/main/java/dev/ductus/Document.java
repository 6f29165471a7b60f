package dev.ductus;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A text, the spans of it that no edit may touch, and a map back to the source that it was edited
 * from.
 *
 * <pre>{@code
 * Document document = Document.of("a big data firm in a big city").protect("big data");
 * }</pre>
 *
 * <p>A {@linkplain Edit#redaction redaction} outranks a {@linkplain #lock lock}, but not a
 * {@linkplain #protect protected} phrase. Anywhere, invisible characters can be deleted and odd
 * spaces, such as no-break ones, made plain: they can mark a copy, and a reader cannot see them.
 *
 * <p>Its text may be empty. Immutable and thread-safe.
 */
public final class Document {
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}\\x{2065}"
              + "\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{FFF0}-\\x{FFF8}\\x{E0000}-\\x{E0FFF}]++");
  private static final Pattern ODD_SPACES = Pattern.compile("[\\p{Zs}&&[^ ]]++");

  private final String text;
  private final LockedSpans locks;
  private final List<Byline> bylines;
  private final @Nullable Locale language;
  private final String source;
  private final OffsetMap alignment;
  private final Map<Object, Object> views;

  private Document(
      String text,
      LockedSpans locks,
      List<Byline> bylines,
      @Nullable Locale language,
      String source,
      OffsetMap alignment,
      Map<Object, Object> views) {
    this.text = text;
    this.locks = locks;
    this.bylines = bylines;
    this.language = language;
    this.source = source;
    this.alignment = alignment;
    this.views = views;
  }

  /** Returns a document with nothing locked. The text may be empty. */
  public static Document of(String text) {
    Objects.requireNonNull(text, "text");
    return new Document(
        text,
        LockedSpans.NONE,
        List.of(),
        null,
        text,
        OffsetMap.IDENTITY,
        new ConcurrentHashMap<>());
  }

  /** Returns the text. */
  public String text() {
    return text;
  }

  /** Returns the locked spans, sorted and disjoint. */
  public List<Span> locked() {
    return locks.all().asList();
  }

  /** Returns whether {@code span} overlaps locked text. */
  public boolean isLocked(Span span) {
    return locks.all().overlaps(span);
  }

  /** Returns this document with {@code spans} locked as well. */
  public Document lock(Collection<Span> spans) {
    spans.forEach(this::checkBounds);
    return new Document(text, locks.lock(spans), bylines, language, source, alignment, views);
  }

  /**
   * Returns this document with every occurrence of {@code phrase} locked. Case, the kind of
   * apostrophe, invisible characters and the white space between words do not matter, and part of a
   * longer word is no match.
   *
   * @throws BadInputException if the phrase is blank
   */
  public Document protect(String phrase) {
    return new Document(
        text,
        locks.protect(PhraseFinder.find(phrase, text)),
        bylines,
        language,
        source,
        alignment,
        views);
  }

  /** Returns what the document's file, or its host, says of who wrote it. */
  public List<Byline> bylines() {
    return bylines;
  }

  /** Returns this document with one more byline. */
  public Document withByline(Byline byline) {
    List<Byline> all = Stream.concat(bylines.stream(), Stream.of(byline)).toList();
    return new Document(text, locks, all, language, source, alignment, views);
  }

  /** Returns the language that the host has declared, if any. */
  public Optional<Locale> language() {
    return Optional.ofNullable(language);
  }

  /**
   * Returns this document, declared to be in a language. An operator that does not {@linkplain
   * Descriptor#forLanguages support} it then abstains or refuses, however short the text.
   *
   * @throws BadInputException if the locale names no language
   */
  public Document withLanguage(Locale language) {
    if (language.getLanguage().isEmpty()) {
      throw new BadInputException("The locale names no language; use a tag such as en or fr-CA");
    }
    return new Document(text, locks, bylines, language, source, alignment, views);
  }

  /** Returns a new document in this one's language. */
  Document excerpt(String part) {
    return language == null ? of(part) : of(part).withLanguage(language);
  }

  /** Returns whether the edit is in bounds, splits no surrogate pair and breaks no lock. */
  public boolean allows(Edit edit) {
    for (Replacement part : edit.parts()) {
      Span span = part.span();
      if (span.end() > text.length() || splitsPair(span.start()) || splitsPair(span.end())) {
        return false;
      }
      if (locks.bar(edit, span) && !isUnseen(part)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the edited document. Locks move with their text.
   *
   * @throws IllegalArgumentException if an edit is not {@linkplain #allows allowed}, or two
   *     conflict
   */
  public Document apply(List<Edit> edits) {
    if (edits.isEmpty()) {
      return this;
    }
    ClaimedSpans claims = new ClaimedSpans();
    for (Edit edit : edits) {
      if (!allows(edit)) {
        throw new IllegalArgumentException("Out of bounds or locked: " + edit);
      }
      if (!claims.claim(edit)) {
        throw new IllegalArgumentException("In conflict with an earlier edit: " + edit);
      }
    }
    EditedWindow splice = EditedWindow.of(text, new Span(0, text.length()), edits);
    return new Document(
        splice.text(),
        locks.moved(splice.alignment()),
        bylines,
        language,
        source,
        alignment.then(splice.alignment()),
        new ConcurrentHashMap<>());
  }

  /** Returns the text before any edit was applied. */
  public String source() {
    return source;
  }

  /** Returns how the text differs from the {@linkplain #source source}, in text order. */
  public List<Change> changes() {
    return alignment.changes();
  }

  /**
   * Returns the span of the source that {@code span} came from, widened over any change it cuts.
   */
  public Span toSource(Span span) {
    checkBounds(span);
    return alignment.toSource(span);
  }

  /** Returns what became of a span of the source, widened over any change that it cuts. */
  public Span fromSource(Span span) {
    Objects.checkFromToIndex(span.start(), span.end(), source.length());
    return alignment.toTarget(span);
  }

  /**
   * Returns a value computed from the text, such as its sentences, and caches it under {@code
   * view}. Keep the view in a field, so that it is the same key each time. Documents that differ
   * only in their locks share their views.
   */
  public <T> T view(Function<String, T> view) {
    // Not computeIfAbsent: one view may be built from another.
    Object value = views.get(view);
    if (value == null) {
      Object computed = Objects.requireNonNull(view.apply(text), "view");
      value = Objects.requireNonNullElse(views.putIfAbsent(view, computed), computed);
    }
    @SuppressWarnings("unchecked") // Only this view stores under this key.
    T typed = (T) value;
    return typed;
  }

  /** Returns this document as its own source, and otherwise the same. */
  public Document withoutHistory() {
    return new Document(text, locks, bylines, language, text, OffsetMap.IDENTITY, views);
  }

  private boolean isUnseen(Replacement part) {
    String old = part.span().of(text);
    return part.text().isEmpty()
        ? INVISIBLE.matcher(old).matches()
        : ODD_SPACES.matcher(old).matches() && part.text().equals(" ".repeat(old.length()));
  }

  private boolean splitsPair(int offset) {
    return offset > 0
        && offset < text.length()
        && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset));
  }

  private void checkBounds(Span span) {
    Objects.checkFromToIndex(span.start(), span.end(), text.length());
  }

  /** Describes the document without its text, which must stay out of logs. */
  @Override
  public String toString() {
    return "Document[" + text.length() + " chars, " + locked().size() + " locked]";
  }
}
