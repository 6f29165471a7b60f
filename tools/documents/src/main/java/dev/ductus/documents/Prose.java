package dev.ductus.documents;

import dev.ductus.Byline;
import dev.ductus.Replacement;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The running text of a file, and where each stretch of it came from.
 *
 * @param text the prose
 * @param locked what no edit may touch
 * @param pieces the mapped stretches in order; those with no place in the source are locked
 * @param outline its structure
 * @param enclosures the markup that an edit in place may leave with nothing to enclose
 * @param omissions what was left out
 * @param bylines what the file says of who wrote it
 * @param warnings what the user should know
 */
record Prose(
    String text,
    List<Span> locked,
    List<Piece> pieces,
    List<Outline.Division> outline,
    List<Enclosure> enclosures,
    List<Omission> omissions,
    List<Byline> bylines,
    List<String> warnings) {

  private static final Pattern BRACKETED = Pattern.compile("\\[[^\\[\\]]{1,40}+]");

  /** How a piece takes edits. */
  enum Role {
    /** Ordinary text. An empty one marks where text may be put next to something locked. */
    TEXT,
    /** A space that stands for the end of a wrapped line. */
    WRAP,
    /** Code or a link, which must not grow. */
    LOCKED
  }

  /** Prose {@code [start, end)} is source {@code [from, to)}, one to one if they are as long. */
  record Piece(int start, int end, int from, int to, Role role) {
    boolean isLiteral() {
      return end - start == to - from;
    }

    int source(int offset) {
      return offset <= start ? from : offset >= end || !isLiteral() ? to : from + offset - start;
    }

    /** A piece that is spelled in another way cannot be divided, and goes whole. */
    int sourceFrom(int offset) {
      return isLiteral() ? source(offset) : from;
    }
  }

  /** Returns the first piece that has prose after an offset. */
  @Nullable Piece pieceEndingAfter(int offset) {
    int index = firstEndingAfter(offset);
    return index < pieces.size() ? pieces.get(index) : null;
  }

  /** Returns whether the source has a place for every letter and digit of a span. */
  boolean isMapped(Span span) {
    StringBuilder unmapped = new StringBuilder();
    int at = span.start();
    for (Piece piece : overlapping(span)) {
      unmapped.append(text, at, Math.max(at, piece.start()));
      at = piece.end();
    }
    unmapped.append(text, Math.min(at, span.end()), span.end());
    return unmapped.codePoints().noneMatch(Character::isLetterOrDigit);
  }

  /** Returns the stretch of the source that a span came from, with any markup inside it. */
  Span locate(Span span) {
    int first = firstEndingAfter(span.start());
    int last = Math.min(firstEndingAfter(span.end() - 1), pieces.size() - 1);
    if (last >= 0 && pieces.get(last).start() >= span.end()) {
      last--;
    }
    if (span.isEmpty() || first > last) {
      int at = insertionPoint(span.start());
      return new Span(at, at);
    }
    int from = pieces.get(first).sourceFrom(span.start());
    int to = pieces.get(last).source(span.end());
    return new Span(Math.min(from, to), Math.max(from, to));
  }

  /** Returns what to replace in the source to replace a span. Markup inside the span stays. */
  List<Replacement> replace(Span span, String replacement) {
    List<Replacement> parts = new ArrayList<>();
    int start = span.start();
    String rest = replacement;
    for (Piece piece : overlapping(span)) {
      // A line end that the edit spans moves to the nearest space, so that lines stay short.
      int space = piece.role() == Role.WRAP ? spaceNear(rest, piece.start() - start) : -1;
      if (space >= 0) {
        replaceWhole(
            new Span(start, piece.start()), rest.substring(0, space).stripTrailing(), parts);
        start = piece.end();
        rest = rest.substring(space + 1).stripLeading();
      }
    }
    replaceWhole(new Span(start, span.end()), rest, parts);
    return parts;
  }

  private void replaceWhole(Span span, String replacement, List<Replacement> parts) {
    String rest = replacement;
    for (Piece piece : overlapping(span)) {
      parts.add(
          new Replacement(
              new Span(piece.sourceFrom(span.start()), piece.source(span.end())), rest));
      rest = "";
    }
    if (!rest.isEmpty()) {
      int at = insertionPoint(span.start());
      parts.add(new Replacement(new Span(at, at), rest));
    }
  }

  /** A placeholder such as {@code [NAME 1]} is not broken. */
  private static int spaceNear(String replacement, int offset) {
    String text = BRACKETED.matcher(replacement).replaceAll(m -> "x".repeat(m.group().length()));
    int before = text.lastIndexOf(' ', offset);
    return before >= 0 ? before : text.indexOf(' ');
  }

  private List<Piece> overlapping(Span span) {
    List<Piece> found = new ArrayList<>();
    for (int i = firstEndingAfter(span.start());
        !span.isEmpty() && i < pieces.size() && pieces.get(i).start() < span.end();
        i++) {
      if (pieces.get(i).start() < pieces.get(i).end()) {
        found.add(pieces.get(i));
      }
    }
    return found;
  }

  /** New text joins the text before it, unless that is locked or in another paragraph. */
  private int insertionPoint(int offset) {
    int first = firstEndingAfter(offset - 1);
    for (int i = first; i < pieces.size() && pieces.get(i).start() <= offset; i++) {
      if (pieces.get(i).role() != Role.LOCKED) {
        return pieces.get(i).source(offset);
      }
    }
    return pieces.isEmpty() ? 0 : pieces.get(Math.min(first, pieces.size() - 1)).source(offset);
  }

  private int firstEndingAfter(int offset) {
    int low = 0;
    int high = pieces.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (pieces.get(middle).end() > offset) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  @Override
  public String toString() {
    return "Prose[" + text.length() + " chars]";
  }
}
