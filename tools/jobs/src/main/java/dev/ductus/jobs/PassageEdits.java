package dev.ductus.jobs;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.jobs.MaskReview.Passage;
import dev.ductus.jobs.MaskReview.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A passage under review, with the edits that make each of its wordings.
 *
 * @param document the text that the masker saw
 * @param span where the passage stands in that text
 */
record PassageEdits(Document document, Span span, List<List<Edit>> edits, Passage passage) {
  private static final Reason TYPED = new Reason("review/typed", "Typed in review");
  private static final Pattern TOKEN = Pattern.compile("(?s)[\\p{L}\\p{M}\\p{N}]++|.");
  private static final int MOST_WORDINGS = 10;

  /** Comparing two wordings takes quadratic time. */
  private static final int LONGEST_TYPED = 5000;

  /** So many of the masker's alternatives come before the wordings that just drop an edit. */
  private static final int LEADING = 2;

  /** Divides a text into sentences, and joins those that one of the drafted edits spans. */
  static List<PassageEdits> of(
      Document document, List<Span> sentences, List<Edit> drafted, List<Edit> alternatives) {
    TreeMap<Integer, Span> spans = new TreeMap<>();
    for (Span next :
        Stream.concat(sentences.stream(), drafted.stream().map(Edit::extent)).sorted().toList()) {
      Map.Entry<Integer, Span> last = spans.lastEntry();
      boolean joins = last != null && next.start() <= last.getValue().end();
      spans.merge(joins ? last.getKey() : next.start(), next, Span::union);
    }
    ListMultimap<Span, Edit> own = within(spans, drafted);
    ListMultimap<Span, Edit> others = within(spans, alternatives);
    return spans.values().stream()
        .map(span -> of(document, span, own.get(span), others.get(span)))
        .toList();
  }

  private static ListMultimap<Span, Edit> within(TreeMap<Integer, Span> spans, List<Edit> edits) {
    ListMultimap<Span, Edit> found = ArrayListMultimap.create();
    for (Edit edit : edits) {
      Map.Entry<Integer, Span> holder = spans.floorEntry(edit.extent().start());
      if (holder != null && holder.getValue().contains(edit.extent())) {
        found.put(holder.getValue(), edit);
      }
    }
    return found;
  }

  private static PassageEdits of(
      Document document, Span span, List<Edit> drafted, List<Edit> alternatives) {
    List<List<Edit>> candidates = new ArrayList<>(List.of(List.of(), drafted));
    alternatives.stream()
        .filter(other -> !drafted.contains(other))
        .limit(2 * MOST_WORDINGS)
        .forEach(other -> candidates.add(concat(List.of(other), drafted)));
    candidates.addAll(
        Math.min(candidates.size(), 2 + LEADING),
        drafted.stream()
            .limit(MOST_WORDINGS)
            .map(dropped -> drafted.stream().filter(edit -> !edit.equals(dropped)).toList())
            .toList());
    List<Edit> redactions = drafted.stream().filter(Edit::redacts).toList();
    List<List<Edit>> edits = new ArrayList<>();
    List<Wording> wordings = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (List<Edit> candidate : candidates) {
      List<Edit> compatible = Edit.compatible(concat(redactions, candidate));
      Wording wording = wording(document, span, compatible);
      if (edits.size() < MOST_WORDINGS && seen.add(wording.text())) {
        edits.add(compatible);
        wordings.add(wording);
      }
    }
    int chosen = Math.max(0, edits.indexOf(Edit.compatible(drafted)));
    return new PassageEdits(
        document, span, edits, new Passage(document.toSource(span), wordings, chosen));
  }

  private static Wording wording(Document document, Span span, List<Edit> edits) {
    List<Edit> local = new ArrayList<>();
    for (Edit edit : edits) {
      List<Replacement> parts =
          edit.parts().stream()
              .map(part -> new Replacement(part.span().shift(-span.start()), part.text()))
              .toList();
      local.add(new Edit(parts, edit.reason()));
    }
    Document edited = Document.of(span.of(document.text())).apply(local);
    return new Wording(edited.text(), edited.changes());
  }

  List<Edit> chosen() {
    return edits.get(passage.chosen());
  }

  boolean isTyped() {
    return chosen().stream().anyMatch(edit -> edit.reason().equals(TYPED));
  }

  PassageEdits choose(int wording) {
    Objects.checkIndex(wording, edits.size());
    return new PassageEdits(
        document, span, edits, new Passage(passage.place(), passage.wordings(), wording));
  }

  PassageEdits retype(String typed) {
    if (typed.length() > LONGEST_TYPED) {
      throw new BadInputException("A wording may have at most " + LONGEST_TYPED + " characters");
    }
    String text = typed.replaceAll("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
    int known = passage.wordings().stream().map(Wording::text).toList().indexOf(text);
    if (known >= 0) {
      return choose(known);
    }
    List<Edit> difference = differenceFrom(text);
    boolean takesSpace = text.isEmpty() && document.text().startsWith(" ", span.end());
    List<Edit> made =
        takesSpace ? List.of(typed(new Span(span.start(), span.end() + 1), "")) : difference;
    List<Wording> wordings =
        concat(passage.wordings(), List.of(wording(document, span, difference)));
    return new PassageEdits(
        document,
        span,
        concat(edits, List.of(made)),
        new Passage(passage.place(), wordings, edits.size()));
  }

  /** Spares the words that stay, and so their formatting and any protected phrase among them. */
  private List<Edit> differenceFrom(String text) {
    List<String> old =
        TOKEN.matcher(span.of(document.text())).results().map(MatchResult::group).toList();
    List<String> typed = TOKEN.matcher(text).results().map(MatchResult::group).toList();
    int[] starts = new int[old.size() + 1];
    starts[0] = span.start();
    for (int i = 0; i < old.size(); i++) {
      starts[i + 1] = starts[i] + old.get(i).length();
    }
    List<Edit> found = new ArrayList<>();
    for (AbstractDelta<String> delta : DiffUtils.diff(old, typed).getDeltas()) {
      int first = delta.getSource().getPosition();
      Span place = new Span(starts[first], starts[first + delta.getSource().size()]);
      found.add(typed(place, String.join("", delta.getTarget().getLines())));
    }
    return found;
  }

  /** A writer may take out a link or a quotation, so their words outrank locks as a blank does. */
  private Edit typed(Span place, String text) {
    return Stream.of(Edit.of(place, text, TYPED), Edit.redaction(place, text, TYPED))
        .filter(document::allows)
        .findFirst()
        .orElseThrow(() -> new BadInputException("That wording changes a protected phrase"));
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
