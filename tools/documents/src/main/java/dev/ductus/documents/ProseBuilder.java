package dev.ductus.documents;

import dev.ductus.Byline;
import dev.ductus.Span;
import dev.ductus.documents.Prose.Piece;
import dev.ductus.documents.Prose.Role;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers prose as a reader walks a file. Breaks and spaces count only once text follows them. */
final class ProseBuilder {
  private static final String PARAGRAPH = "\n\n";

  private final ReadContext source;
  private final StringBuilder text = new StringBuilder();
  private final List<Piece> pieces = new ArrayList<>();
  private final BitSet locked = new BitSet();
  private final BitSet boundaries = new BitSet();
  private final List<Omission> omissions = new ArrayList<>();
  private final Set<Byline> bylines = new LinkedHashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Outline outline = new Outline();
  private final List<Enclosure> enclosures = new ArrayList<>();
  private String pendingBreak = "";
  private @Nullable Span breakSource;
  private @Nullable Piece pendingSpace;
  private int locks;

  ProseBuilder(ReadContext source) {
    this.source = source;
  }

  /** Adds text that stands at {@code from} in the source, less any that would indent a line. */
  void literal(String content, int from) {
    String kept = atLineStart() ? content.stripLeading() : content;
    if (!kept.isEmpty()) {
      mapped(kept, from + content.length() - kept.length(), from + content.length());
    }
  }

  /** Adds text that the source spells from {@code from} to {@code to}, perhaps in another way. */
  void mapped(String content, int from, int to) {
    boolean indivisible =
        content.length() != to - from && content.codePointCount(0, content.length()) > 1;
    int start = append(content, locks > 0 || indivisible);
    add(new Piece(start, text.length(), from, to, locks > 0 ? Role.LOCKED : Role.TEXT));
  }

  /** Adds text that has no place in the source, and so cannot be edited. */
  void fixed(String content) {
    String kept = atLineStart() ? content.stripLeading() : content;
    if (!kept.isEmpty()) {
      append(kept, true);
    }
  }

  /** Adds text from a format that is never written back. */
  void plain(String content) {
    literal(content, text.length());
  }

  /** Adds one space for any amount of white space. */
  void space(int from, int to, boolean wrap) {
    if (pendingSpace == null && !atLineStart()) {
      pendingSpace = new Piece(0, 0, from, to, wrap ? Role.WRAP : Role.TEXT);
    }
  }

  void lineBreak() {
    if (pendingBreak.isEmpty()) {
      pendingSpace = null;
      pendingBreak = "\n";
    } else {
      paragraph();
    }
  }

  /** Adds a line break that the source spells out, so that a redaction can take it along. */
  void lineBreak(int from, int to) {
    breakSource = from < to ? new Span(from, to) : null;
    lineBreak();
  }

  void paragraph() {
    pendingSpace = null;
    pendingBreak = PARAGRAPH;
    breakSource = null;
    outline.endParagraph();
  }

  /** Starts a division of the outline, which lasts until it is closed. */
  void open(Outline.DivisionKind kind, int number) {
    paragraph();
    outline.open(kind, number);
  }

  void close() {
    paragraph();
    outline.close();
  }

  void within(Outline.DivisionKind kind, int number, Runnable content) {
    open(kind, number);
    content.run();
    close();
  }

  /** Adds to the emphasis of the text that follows, and returns what {@link #restore} takes. */
  Set<Emphasis> emphasise(Set<Emphasis> more) {
    Set<Emphasis> before = outline.emphasis();
    if (!before.containsAll(more)) {
      Set<Emphasis> all = EnumSet.copyOf(more);
      all.addAll(before);
      outline.emphasise(all);
    }
    return before;
  }

  void restore(Set<Emphasis> emphasis) {
    outline.emphasise(emphasis);
  }

  /** Marks a reference to the note that is opened with this number, which is not 0. */
  void reference(int note) {
    boundary();
    outline.reference(text.length(), note);
  }

  /** Returns the length of the prose so far, for {@link #enclose}. */
  int position() {
    return text.length();
  }

  /** Notes the markup around the prose that was added since a position, if there was any. */
  void enclose(Enclosure.Purpose purpose, int position, Span opening, Span closing) {
    int start = position;
    while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    if (start < text.length()) {
      enclosures.add(new Enclosure(purpose, new Span(start, text.length()), opening, closing));
    }
  }

  /** Marks a change of formatting, which an edit must not span. */
  void boundary() {
    boundaries.set(text.length());
  }

  /** Marks a place in the source where text may go, just outside something locked. */
  void anchor(int at) {
    if (locks == 0) {
      mapped("", at, at);
    }
  }

  /** Adds whatever the reader adds meanwhile as locked text. */
  void locked(Runnable content) {
    lock();
    content.run();
    unlock();
  }

  void lock() {
    flushSpace();
    locks++;
  }

  void unlock() {
    locks = Math.max(0, locks - 1);
  }

  void omit(String kind, String content) {
    if (!content.isBlank()) {
      omissions.add(new Omission(kind, content.strip()));
    }
  }

  /** Notes words outside the prose that may say who wrote it. */
  void byline(Byline.Origin origin, String content) {
    if (!content.isBlank()) {
      bylines.add(new Byline(origin, content.strip()));
    }
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  boolean isEmpty() {
    return text.isEmpty();
  }

  /** Locks whatever the pattern finds in the prose so far. */
  void lockAll(Pattern pattern) {
    pattern.matcher(text).results().forEach(found -> locked.set(found.start(), found.end()));
  }

  Prose build() {
    boundaries.stream().filter(at -> at > 0 && at < text.length()).forEach(this::lockBeside);
    List<Span> spans = new ArrayList<>();
    for (int start = locked.nextSetBit(0); start >= 0; ) {
      int end = locked.nextClearBit(start);
      spans.add(new Span(start, end));
      start = locked.nextSetBit(end);
    }
    return new Prose(
        text.toString(),
        spans,
        pieces,
        outline.divisions(),
        enclosures,
        List.copyOf(omissions),
        List.copyOf(bylines),
        List.copyOf(warnings));
  }

  /** A position cannot be locked, so the space or mark next to it is. A word stays whole. */
  private void lockBeside(int at) {
    char before = text.charAt(at - 1);
    char after = text.charAt(at);
    if (Character.isWhitespace(before)) {
      locked.set(at - 1);
    } else if (isMark(after)) {
      locked.set(at);
    } else if (isMark(before)) {
      locked.set(at - 1);
    }
  }

  private static boolean isMark(char c) {
    return !Character.isLetterOrDigit(c) && !Character.isSurrogate(c);
  }

  private boolean atLineStart() {
    return text.isEmpty() || !pendingBreak.isEmpty();
  }

  private int append(String content, boolean lock) {
    Cancellation.check();
    source.check(Limit.TEXT, (long) text.length() + content.length());
    if (!text.isEmpty()) {
      locked.set(text.length(), text.length() + pendingBreak.length());
      text.append(pendingBreak);
      if (pendingBreak.length() == 1) {
        addLineBreak(text.length() - 1);
      }
    }
    pendingBreak = "";
    breakSource = null;
    flushSpace();
    int start = text.length();
    text.append(content);
    locked.set(start, text.length(), lock);
    outline.text(start, text.length());
    return start;
  }

  private void addLineBreak(int at) {
    outline.text(at, at + 1);
    if (breakSource != null) {
      add(new Piece(at, at + 1, breakSource.start(), breakSource.end(), Role.LOCKED));
    }
  }

  private void flushSpace() {
    Piece space = pendingSpace;
    if (space != null) {
      int at = text.length();
      text.append(' ');
      locked.set(at, locks > 0);
      outline.text(at, at + 1);
      add(new Piece(at, at + 1, space.from(), space.to(), locks > 0 ? Role.LOCKED : space.role()));
      pendingSpace = null;
    }
  }

  private void add(Piece piece) {
    Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
    if (last != null
        && last.role() == piece.role()
        && piece.role() != Role.WRAP
        && last.end() == piece.start()
        && last.to() == piece.from()
        && last.isLiteral()
        && piece.isLiteral()) {
      pieces.set(
          pieces.size() - 1,
          new Piece(last.start(), piece.end(), last.from(), piece.to(), last.role()));
    } else {
      pieces.add(piece);
    }
  }
}
