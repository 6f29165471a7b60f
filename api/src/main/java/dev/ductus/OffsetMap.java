package dev.ductus;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Maps spans between a text and an edited form of it. Stages compose with {@link #then}. */
final class OffsetMap {
  static final OffsetMap IDENTITY = new OffsetMap(List.of());

  private final List<Change> changes;

  /** The changes must be in text order. */
  OffsetMap(List<Change> changes) {
    this.changes = List.copyOf(changes);
  }

  List<Change> changes() {
    return changes;
  }

  Span toSource(Span span) {
    return map(span, Change::target, Change::source);
  }

  Span toTarget(Span span) {
    return map(span, Change::source, Change::target);
  }

  /**
   * Starts and ends are mapped apart: a span widens to cover any change that it cuts, and never
   * takes in one that merely touches it.
   */
  private Span map(Span span, Function<Change, Span> from, Function<Change, Span> to) {
    int size = changes.size();
    int first = BinarySearch.first(size, i -> from.apply(changes.get(i)).end() > span.start());
    int start =
        first < size && from.apply(changes.get(first)).start() < span.start()
            ? to.apply(changes.get(first)).start()
            : span.start() + shiftAfter(first - 1, from, to);
    int last = BinarySearch.first(size, i -> from.apply(changes.get(i)).start() >= span.end()) - 1;
    int end =
        last >= 0 && from.apply(changes.get(last)).end() > span.end()
            ? to.apply(changes.get(last)).end()
            : span.end() + shiftAfter(last, from, to);
    return new Span(Math.min(start, end), end);
  }

  private int shiftAfter(int index, Function<Change, Span> from, Function<Change, Span> to) {
    return index < 0
        ? 0
        : to.apply(changes.get(index)).end() - from.apply(changes.get(index)).end();
  }

  /** Composes with a stage whose source is this one's target. Changes that overlap there merge. */
  OffsetMap then(OffsetMap next) {
    List<Change> composed = new ArrayList<>();
    int earlier = 0;
    int later = 0;
    int toSource = 0;
    int toTarget = 0;
    while (earlier < changes.size() || later < next.changes.size()) {
      Span middle = null;
      int sourceStart = 0;
      int targetStart = 0;
      Set<Reason> older = new LinkedHashSet<>();
      List<Reason> newer = new ArrayList<>();
      while (earlier < changes.size() || later < next.changes.size()) {
        boolean takeEarlier =
            later == next.changes.size()
                || (earlier < changes.size()
                    && changes.get(earlier).target().compareTo(next.changes.get(later).source())
                        <= 0);
        Change change = takeEarlier ? changes.get(earlier) : next.changes.get(later);
        Span span = takeEarlier ? change.target() : change.source();
        if (middle == null) {
          middle = span;
          sourceStart = span.start() + toSource;
          targetStart = span.start() + toTarget;
        } else if (middle.overlaps(span)) {
          middle = middle.union(span);
        } else {
          break;
        }
        if (takeEarlier) {
          toSource = change.source().end() - span.end();
          older.addAll(change.reasons());
          earlier++;
        } else {
          toTarget = change.target().end() - span.end();
          newer.addAll(change.reasons());
          later++;
        }
      }
      if (middle != null) {
        older.addAll(newer);
        composed.add(
            new Change(
                new Span(sourceStart, middle.end() + toSource),
                new Span(targetStart, middle.end() + toTarget),
                List.copyOf(older)));
      }
    }
    return new OffsetMap(composed);
  }
}
