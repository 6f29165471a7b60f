package dev.ductus.documents;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The structure of a file's prose, as its reader met it. This is the allow-list of a clean copy: it
 * holds constants and numbers but no string, so it cannot carry a name out of the file.
 */
final class Outline {
  /** What a division is, and what its number says. */
  enum DivisionKind {
    /** Running text: the only kind that has stretches. */
    PARAGRAPH,
    /** Its number is the level, from 1. */
    HEADING,
    QUOTATION,
    BULLETS,
    /** Its number is the first item's. */
    NUMBERED,
    ITEM,
    TABLE,
    /** Its number is 1 for a row of headings. */
    ROW,
    /** Its number is the column. */
    CELL,
    /** Its number is the one that references to it have. */
    NOTE
  }

  /** A node of the tree. */
  record Division(DivisionKind kind, int number, List<Division> children, List<EvenSpan> spans) {}

  /** Prose of one emphasis or, if {@code note} is not 0, the place of a reference to a note. */
  record EvenSpan(int start, int end, Set<Emphasis> emphasis, int note) {}

  private final List<Division> top = new ArrayList<>();
  private final Deque<Division> open = new ArrayDeque<>();
  private final Map<Set<Emphasis>, Set<Emphasis>> shared = new HashMap<>();
  private @Nullable List<EvenSpan> paragraph;
  private Set<Emphasis> emphasis = Set.of();

  List<Division> divisions() {
    return top;
  }

  void open(DivisionKind kind, int number) {
    Division division = new Division(kind, number, new ArrayList<>(), List.of());
    siblings().add(division);
    open.push(division);
  }

  void close() {
    open.pop();
  }

  void endParagraph() {
    paragraph = null;
  }

  Set<Emphasis> emphasis() {
    return emphasis;
  }

  void emphasise(Set<Emphasis> now) {
    emphasis =
        now.isEmpty()
            ? Set.of()
            : shared.computeIfAbsent(
                Collections.unmodifiableSet(EnumSet.copyOf(now)), first -> first);
  }

  void text(int start, int end) {
    if (start == end) {
      return;
    }
    List<EvenSpan> spans = spans();
    EvenSpan last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
    if (last != null && last.note() == 0 && last.emphasis().equals(emphasis)) {
      spans.set(spans.size() - 1, new EvenSpan(last.start(), end, emphasis, 0));
    } else {
      spans.add(new EvenSpan(start, end, emphasis, 0));
    }
  }

  void reference(int at, int note) {
    spans().add(new EvenSpan(at, at, Set.of(), note));
  }

  private List<EvenSpan> spans() {
    if (paragraph == null) {
      paragraph = new ArrayList<>(1);
      siblings().add(new Division(DivisionKind.PARAGRAPH, 0, List.of(), paragraph));
    }
    return paragraph;
  }

  private List<Division> siblings() {
    return open.isEmpty() ? top : open.element().children();
  }
}
