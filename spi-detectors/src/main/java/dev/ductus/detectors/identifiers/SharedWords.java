package dev.ductus.detectors.identifiers;

import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.language.Morphology;
import dev.ductus.language.StopWords;
import dev.ductus.language.Words;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Collocations;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The words that a text shares with its writer's known texts, and with few other people's. */
final class SharedWords {
  private static final String MISSPELLING = "misspelling";
  private static final String TOPIC = "topic-word";
  private static final String HABIT = "habit";
  static final List<String> LABELS = List.of(MISSPELLING, TOPIC, HABIT);

  private static final int MOST_SHOWN = 12;

  /** The rate given to a word that the background does not list. */
  private static final double RARE = 2e-6;

  /** How many times the usual rate makes a topic word the writer's, and a common word a habit. */
  private static final double TOPIC_EXCESS = 40;

  private static final double HABIT_EXCESS = 2;

  private final Morphology morphology;
  private final Collocations collocations;
  private final List<Evidence> found = new ArrayList<>();

  SharedWords(Operators kit, Fingerprint known, Document document) {
    this.morphology = Morphology.of(kit);
    this.collocations = Collocations.of(kit);
    String text = document.text();
    List<Span> spans = Words.spans(text);
    Map<String, List<Span>> uses = new TreeMap<>();
    for (Span span : spans) {
      uses.computeIfAbsent(Words.fold(span.of(text)), word -> new ArrayList<>()).add(span);
    }
    Background.Population others = Background.of(kit).like(known);
    double total = known.total(Trait.WORDS);
    uses.forEach(
        (word, places) -> {
          double theirs = known.count(Trait.WORDS, word);
          boolean name =
              places.stream().allMatch(s -> Character.isUpperCase(text.charAt(s.start())));
          if (theirs == 0 || name || !word.matches("[a-z]{2,30}")) {
            return;
          }
          double usual = Math.max(RARE, others.rate(Trait.WORDS, word));
          double excess = theirs / total / usual;
          double weight = places.size() * Math.log(excess);
          if (StopWords.contains(word)) {
            double here = places.size() / (spans.size() * usual);
            if (theirs >= 4 && places.size() >= 2 && Math.min(excess, here) >= HABIT_EXCESS) {
              found.add(new Evidence(HABIT, word, weight, places));
            }
          } else if (correction(word).isPresent()) {
            String description = word + " (" + correction(word).orElseThrow() + ")";
            found.add(new Evidence(MISSPELLING, description, weight, places));
          } else if (theirs >= 2 && excess >= TOPIC_EXCESS) {
            found.add(new Evidence(TOPIC, word, weight, places));
          }
        });
    found.sort(Comparator.comparingDouble(Evidence::weight).reversed());
  }

  List<Evidence> find(String label) {
    return found.stream().filter(item -> item.label().equals(label)).limit(MOST_SHOWN).toList();
  }

  /** Returns the real word one keystroke away, if this one is unknown and that one far commoner. */
  private Optional<String> correction(String word) {
    if (word.length() < 4 || morphology.knows(word)) {
      return Optional.empty();
    }
    List<String> near = new ArrayList<>();
    for (int i = 0; i <= word.length(); i++) {
      String head = word.substring(0, i);
      String tail = word.substring(Math.min(word.length(), i + 1));
      near.add(head + tail);
      if (!tail.isEmpty()) {
        near.add(head + tail.charAt(0) + word.charAt(i) + tail.substring(1));
      }
      for (char letter = 'a'; letter <= 'z'; letter++) {
        near.add(head + letter + tail);
        near.add(head + letter + word.substring(i));
      }
    }
    double least = 4 * (collocations.count(word) + 3);
    return near.stream()
        .filter(other -> collocations.count(other) >= least)
        .filter(other -> morphology.knows(other) || StopWords.contains(other))
        .max(Comparator.comparingDouble(collocations::count));
  }
}
