package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import com.google.common.collect.Lists;
import dev.ductus.detectors.style.counts.FeatureKind;
import dev.ductus.detectors.style.counts.WordContrast;
import dev.ductus.detectors.style.counts.WordContrast.Word;
import dev.ductus.jobs.figures.BarFigure;
import dev.ductus.jobs.figures.Figure;
import dev.ductus.jobs.figures.Labels;
import dev.ductus.jobs.figures.Plot;
import dev.ductus.jobs.figures.ScatterFigure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Two corpora's words, ranked and drawn.
 *
 * @param sides the two corpora, and then the questioned texts, of which there may be none
 * @param segment the words in a segment, or 0 if each text is one
 * @param top how many words to show for each corpus
 */
record ContrastAnalysis(
    List<Side> sides, WordContrast contrast, FeatureKind kind, int segment, int top) {
  /** How many of each corpus's words place a segment. */
  private static final int MARKERS = 200;

  record Side(String name, List<Specimen> texts, List<Specimen> segments) {
    WordContrast.Side samples() {
      return new WordContrast.Side(
          Lists.transform(texts, Specimen::sample), Lists.transform(segments, Specimen::sample));
    }

    long words() {
      return texts.stream().mapToLong(text -> text.sample().size()).sum();
    }
  }

  /** The shares of a segment's different words that are each corpus's markers. */
  record Place(String corpus, String segment, double first, double second) {}

  String name(int side) {
    return sides.get(side).name;
  }

  /** Returns the words that a corpus, 0 or 1, prefers most by a measure, the strongest first. */
  List<Word> preferred(int side, ToDoubleFunction<Word> measure, int count) {
    int sign = side == 0 ? 1 : -1;
    return contrast.words().stream()
        .filter(word -> sign * measure.applyAsDouble(word) > 0)
        .sorted(
            Comparator.<Word>comparingDouble(word -> -sign * measure.applyAsDouble(word))
                .thenComparingDouble(word -> -sign * word.logLikelihood()))
        .limit(count)
        .toList();
  }

  List<Place> places() {
    Set<String> first = markers(0);
    Set<String> second = markers(1);
    List<Place> places = new ArrayList<>();
    for (Side side : sides) {
      for (Specimen part : side.segments) {
        places.add(
            new Place(
                side.name,
                part.label(),
                contrast.shareOfTypes(part.sample(), first),
                contrast.shareOfTypes(part.sample(), second)));
      }
    }
    return places;
  }

  private Set<String> markers(int side) {
    return preferred(side, Word::zeta, MARKERS).stream()
        .map(Word::word)
        .collect(Collectors.toSet());
  }

  /** Says what was compared, in a sentence. */
  String design() {
    return format(
        "%s has %,d words in %,d segments, and %s %,d in %,d. A segment is %s.",
        name(0),
        sides.get(0).words(),
        sides.get(0).segments.size(),
        name(1),
        sides.get(1).words(),
        sides.get(1).segments.size(),
        segment == 0 ? "a whole text" : format("%,d words", segment));
  }

  Figure zetaFigure() {
    return bars(
        new Plot("Craig's Zeta", "Share of the segments: " + name(0) + " less " + name(1), "")
            .caption(design()),
        Word::zeta);
  }

  Figure keynessFigure() {
    return bars(
        new Plot("Keyness", "Log-likelihood", "")
            .caption("The " + kind.description() + " whose counts differ most beyond chance."),
        Word::logLikelihood);
  }

  private Figure bars(Plot plot, ToDoubleFunction<Word> measure) {
    List<Word> words =
        Stream.concat(
                preferred(0, measure, top).stream(),
                Lists.reverse(preferred(1, measure, top)).stream())
            .toList();
    return BarFigure.of(
        plot,
        words.stream().mapToDouble(measure).toArray(),
        new Labels(
            Lists.transform(words, Word::word),
            Lists.transform(words, word -> name(measure.applyAsDouble(word) > 0 ? 0 : 1)),
            List.of(name(0), name(1))));
  }

  /** Only the questioned segments are named. */
  Figure markersFigure() {
    List<Place> places = places();
    int known = sides.get(0).segments.size() + sides.get(1).segments.size();
    List<String> names = new ArrayList<>(Collections.nCopies(known, ""));
    sides.get(2).segments.forEach(part -> names.add(part.label()));
    List<String> corpora = Lists.transform(places, Place::corpus);
    String axis = "%% of different %s that mark %s";
    return ScatterFigure.of(
        new Plot(
                "Segments by their markers",
                axis.formatted(kind.description(), name(0)),
                axis.formatted(kind.description(), name(1)))
            .caption(
                format(
                    "Each corpus's markers are its %d %s with the strongest Zeta. The two corpora"
                        + " chose them, so they lie further apart than new texts of theirs would.",
                    MARKERS, kind.description())),
        places.stream().mapToDouble(place -> 100 * place.first).toArray(),
        places.stream().mapToDouble(place -> 100 * place.second).toArray(),
        new Labels(names, corpora, corpora));
  }
}
