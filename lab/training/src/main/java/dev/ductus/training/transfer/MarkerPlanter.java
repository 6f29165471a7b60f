package dev.ductus.training.transfer;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.training.transfer.StyleMarkers.Marker;
import dev.ductus.transformers.learnt.TermSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Plants one style's markers in sentences of the other, between terms that they were seen between.
 * It serves a style such as abuse, which consists of words that the other style simply lacks.
 */
final class MarkerPlanter {
  private record Place(String left, String right) {}

  private final ListMultimap<Place, String> seen = ArrayListMultimap.create();

  /** How many markers each sentence had, of those with any. */
  private final List<Integer> counts = new ArrayList<>();

  /** Learns the markers of one sentence. */
  void add(List<Marker> markers) {
    markers.forEach(marker -> seen.put(new Place(marker.left(), marker.right()), marker.text()));
    if (!markers.isEmpty()) {
      counts.add(markers.size());
    }
  }

  int size() {
    return seen.size();
  }

  /**
   * Returns the sentence with as many markers as a real one has. Given one in each, a model learns
   * to drop the first and leave the rest.
   */
  String apply(String sentence, Random random) {
    String planted = sentence;
    for (int left = counts.get(random.nextInt(counts.size())); left > 0; left--) {
      planted = plant(planted, random);
    }
    return planted;
  }

  /** Puts a marker before one term or in its place, if any fits. */
  private String plant(String sentence, Random random) {
    List<Span> spans = TermSplitter.spans(sentence);
    List<String> terms = TermSplitter.of(sentence);
    List<Replacement> options = new ArrayList<>();
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      String left = StyleMarkers.at(terms, i - 1);
      boolean word = StyleMarkers.opensWithWord(terms.get(i));
      for (String marker : seen.get(new Place(left, terms.get(i)))) {
        options.add(
            new Replacement(
                new Span(span.start(), span.start()), word ? marker + " " : " " + marker));
      }
      if (word) {
        seen.get(new Place(left, StyleMarkers.at(terms, i + 1)))
            .forEach(marker -> options.add(new Replacement(span, marker)));
      }
    }
    if (options.isEmpty()) {
      return sentence;
    }
    Replacement chosen = options.get(random.nextInt(options.size()));
    return new StringBuilder(sentence)
        .replace(chosen.span().start(), chosen.span().end(), chosen.text())
        .toString();
  }
}
