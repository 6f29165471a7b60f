package dev.ductus;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Sorted, disjoint spans that answer an overlap query in logarithmic time. */
final class SpanSet {
  static final SpanSet EMPTY = new SpanSet(List.of());

  private final List<Span> spans;

  private SpanSet(List<Span> spans) {
    this.spans = spans;
  }

  SpanSet with(Collection<Span> more) {
    List<Span> all = new ArrayList<>(spans);
    all.addAll(more);
    all.removeIf(Span::isEmpty);
    all.sort(null);
    List<Span> merged = new ArrayList<>();
    for (Span span : all) {
      int last = merged.size() - 1;
      if (last >= 0 && merged.get(last).overlaps(span)) {
        merged.set(last, merged.get(last).union(span));
      } else {
        merged.add(span);
      }
    }
    return new SpanSet(List.copyOf(merged));
  }

  boolean overlaps(Span span) {
    int next = BinarySearch.first(spans.size(), i -> spans.get(i).end() > span.start());
    return next < spans.size() && spans.get(next).overlaps(span);
  }

  List<Span> asList() {
    return spans;
  }
}
