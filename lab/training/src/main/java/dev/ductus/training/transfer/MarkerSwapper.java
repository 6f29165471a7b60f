package dev.ductus.training.transfer;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.ductus.spi.Cancellation;
import dev.ductus.training.transfer.StyleMarkers.Marker;
import dev.ductus.transformers.learnt.StyleSide;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Roughs a sentence into the other style, by putting in the place of each of its markers one of the
 * other corpus's that keeps the same company. The model then learns to undo that. Mined pairs alone
 * teach it to change the content too, and back-translation cannot start until it changes something.
 * This is the word translation of Ruiter et al. (2021), with a dictionary drawn from contexts.
 */
final class MarkerSwapper {
  private static final int LONGEST = 3;
  private static final int FEWEST_USES = 5;
  private static final int COUNTERPARTS = 24;
  private static final int MOST_SENTENCES = 200_000;

  /** A style with this many times the other's markers has most of them with no counterpart. */
  private static final double LOPSIDED = 2;

  /** The power of likeness in a counterpart's weight: a clear counterpart takes nearly all. */
  private static final int SHARPNESS = 5;

  /** The terms that stand before and after a marker, told apart by a leading sign. */
  private static final class Company {
    final Multiset<String> terms = LinkedHashMultiset.create();

    void add(Marker marker) {
      terms.add("<" + marker.left());
      terms.add(">" + marker.right());
    }

    double uses() {
      return terms.size() / 2.0;
    }

    /** Bhattacharyya's coefficient. */
    double likeness(Company other) {
      if (other.terms.elementSet().size() < terms.elementSet().size()) {
        return other.likeness(this);
      }
      double sum = 0;
      for (var term : terms.entrySet()) {
        sum += Math.sqrt((double) term.getCount() * other.terms.count(term.getElement()));
      }
      return sum / Math.sqrt((double) terms.size() * other.terms.size());
    }

    double fit(Marker place) {
      return (terms.count("<" + place.left()) + 0.1)
          * (terms.count(">" + place.right()) + 0.1)
          / uses();
    }
  }

  private record Counterpart(String text, Company company, double likeness) {}

  private final StyleMarkers markers;
  private final Map<String, Company> from;
  private final Map<String, Company> into;
  private final Map<Company, List<Counterpart>> counterparts = new HashMap<>();

  /** What to plant in the sentences of a style that has few markers of its own to swap. */
  private final Map<StyleSide, MarkerPlanter> plantings;

  MarkerSwapper(List<String> from, List<String> into) {
    List<String> first = from.subList(0, Math.min(from.size(), MOST_SENTENCES));
    List<String> second = into.subList(0, Math.min(into.size(), MOST_SENTENCES));
    this.markers = new StyleMarkers(first, second);
    MarkerPlanter ofFirst = new MarkerPlanter();
    MarkerPlanter ofSecond = new MarkerPlanter();
    this.from = gather(first, StyleSide.FROM, ofFirst);
    this.into = gather(second, StyleSide.INTO, ofSecond);
    double ratio = (double) ofFirst.size() * second.size() / ofSecond.size() / first.size();
    this.plantings =
        ratio > LOPSIDED
            ? Map.of(StyleSide.INTO, ofFirst)
            : ratio < 1 / LOPSIDED ? Map.of(StyleSide.FROM, ofSecond) : Map.of();
  }

  private Map<String, Company> gather(List<String> sentences, StyleSide side, MarkerPlanter words) {
    Map<String, Company> companies = new LinkedHashMap<>();
    for (String sentence : sentences) {
      Cancellation.check();
      List<Marker> runs = markers.in(sentence, side, LONGEST);
      List<Marker> found = new ArrayList<>(markers.in(sentence, side, 1));
      words.add(runs.stream().filter(run -> StyleMarkers.opensWithWord(run.text())).toList());
      found.removeAll(runs);
      found.addAll(runs);
      found.forEach(m -> companies.computeIfAbsent(m.text(), text -> new Company()).add(m));
    }
    companies.values().removeIf(company -> company.uses() < FEWEST_USES);
    return companies;
  }

  /** Returns a sentence of the style {@code side} with its markers swapped, if it has any. */
  String apply(String sentence, StyleSide side, Random random) {
    Map<String, Company> own = side == StyleSide.FROM ? from : into;
    List<Marker> singles = markers.in(sentence, side, 1);
    List<Marker> places = new ArrayList<>();
    for (Marker run : markers.in(sentence, side, LONGEST)) {
      if (own.containsKey(run.text())) {
        places.add(run);
      } else {
        singles.stream().filter(single -> single.span().overlaps(run.span())).forEach(places::add);
      }
    }
    StringBuilder swapped = new StringBuilder(sentence);
    for (Marker place : Lists.reverse(places)) {
      Company company = own.get(place.text());
      if (company != null) {
        swapped.replace(
            place.span().start(), place.span().end(), draw(place, company, side, random));
      }
    }
    MarkerPlanter others = plantings.get(side);
    return others == null ? swapped.toString() : others.apply(swapped.toString(), random);
  }

  private List<Counterpart> counterparts(String text, Company company, StyleSide side) {
    return counterparts.computeIfAbsent(company, unused -> nearest(text, company, side));
  }

  private List<Counterpart> nearest(String text, Company company, StyleSide side) {
    return (side == StyleSide.FROM ? into : from)
        .entrySet().stream()
            .filter(
                other ->
                    StyleMarkers.opensWithWord(other.getKey()) == StyleMarkers.opensWithWord(text))
            .map(e -> new Counterpart(e.getKey(), e.getValue(), company.likeness(e.getValue())))
            .sorted(Comparator.comparingDouble(counterpart -> -counterpart.likeness()))
            .limit(COUNTERPARTS)
            .toList();
  }

  /** A counterpart that has a better match than this marker is discounted, as it is spoken for. */
  private String draw(Marker place, Company company, StyleSide side, Random random) {
    String chosen = place.text();
    double total = 0;
    for (Counterpart option : counterparts(place.text(), company, side)) {
      double best = counterparts(option.text(), option.company(), side.other()).get(0).likeness();
      double claim = option.likeness() * option.likeness() / Math.max(best, Double.MIN_NORMAL);
      double weight = Math.pow(claim, SHARPNESS) * Math.sqrt(option.company().fit(place));
      total += weight;
      if (random.nextDouble() * total < weight) {
        chosen = option.text();
      }
    }
    return chosen;
  }
}
