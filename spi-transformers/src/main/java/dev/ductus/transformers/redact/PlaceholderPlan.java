package dev.ductus.transformers.redact;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The spans of one document that are to be blanked, and the placeholder that each gets. */
final class PlaceholderPlan {
  private static final String PERSON = "person";
  private static final String SIGN_OFF = "sign-off";
  private static final Pattern EARLIER_NAME = Pattern.compile("\\[NAME(?:\\h(\\d{1,6}))?]");
  private static final Reason PROBE = reason("probe");

  /** One person or thing, which may be mentioned in many places. */
  private record Referent(int id, String kind, String type) {}

  private final Document document;
  private final String text;
  private final NavigableMap<Span, Referent> blanks = new TreeMap<>();
  private int referents;

  PlaceholderPlan(Document document) {
    this.document = document;
    this.text = document.text();
  }

  /** Adds the mentions of one referent, and returns whether any more of the text is now blank. */
  boolean add(String kind, String type, List<Span> mentions) {
    Referent referent = new Referent(referents++, kind, type);
    boolean added = false;
    for (Span mention : mentions) {
      for (Span part : unprotected(mention)) {
        added |= claim(part, referent);
      }
    }
    return added;
  }

  /** A span that overlaps others takes them in, unless one of them holds it already. */
  private boolean claim(Span span, Referent referent) {
    Span whole = span;
    Span start = Objects.requireNonNullElse(blanks.floorKey(span), span);
    List<Span> overlapped =
        blanks.tailMap(start, true).keySet().stream()
            .takeWhile(other -> other.start() < span.end())
            .filter(span::overlaps)
            .toList();
    for (Span other : overlapped) {
      if (other.contains(span)) {
        return false;
      }
      whole = whole.union(other);
    }
    overlapped.forEach(blanks::remove);
    blanks.put(whole, referent);
    return true;
  }

  /** Returns the parts of a span that lie outside protected phrases, from word to word. */
  private List<Span> unprotected(Span span) {
    if (isFree(span)) {
      return List.of(span);
    }
    List<Span> parts = new ArrayList<>();
    boolean open = false;
    for (int at = span.start(); at < span.end(); at = text.offsetByCodePoints(at, 1)) {
      Span character = new Span(at, text.offsetByCodePoints(at, 1));
      if (!isFree(character)) {
        open = false;
      } else if (Character.isLetterOrDigit(text.codePointAt(at))) {
        parts.add(open ? parts.remove(parts.size() - 1).union(character) : character);
        open = true;
      }
    }
    return parts;
  }

  private boolean isFree(Span span) {
    return document.allows(Edit.redaction(span, "?", PROBE));
  }

  /** Returns the edits in text order. People are numbered, unless there is only one. */
  List<Edit> edits() {
    int earlier =
        EARLIER_NAME
            .matcher(text)
            .results()
            .mapToInt(name -> name.group(1) == null ? 1 : Integer.parseInt(name.group(1)))
            .max()
            .orElse(0);
    Map<Referent, Integer> numbers = new HashMap<>();
    blanks.values().stream()
        .filter(referent -> referent.type().equals(PERSON))
        .forEach(person -> numbers.putIfAbsent(person, earlier + numbers.size() + 1));
    boolean several = earlier + numbers.size() > 1;
    List<Edit> edits = new ArrayList<>();
    int floor = 0;
    for (Map.Entry<Span, Referent> blank : blanks.entrySet()) {
      Referent referent = blank.getValue();
      String placeholder =
          switch (referent.type()) {
            case SIGN_OFF, "link-parameter" -> "";
            case PERSON -> several ? "[NAME " + numbers.get(referent) + "]" : "[NAME]";
            case "phrase" -> "[REDACTED]";
            default -> "[" + referent.type().toUpperCase(Locale.ROOT) + "]";
          };
      Span span = blank.getKey();
      if (referent.type().equals(SIGN_OFF)) {
        span = withSpace(span, floor);
      }
      edits.add(Edit.redaction(span, placeholder, reason(referent.kind())));
      floor = span.end();
    }
    return edits;
  }

  /** Widens a sign-off over the white space before it, so that it leaves no empty lines. */
  private Span withSpace(Span span, int floor) {
    int start = span.start();
    while (start > floor && Character.isWhitespace(text.charAt(start - 1))) {
      start--;
    }
    Span wide = new Span(start, span.end());
    return isFree(wide) ? wide : span;
  }

  private static Reason reason(String kind) {
    return new Reason("redact/" + kind, "Redacts what points to the writer");
  }
}
