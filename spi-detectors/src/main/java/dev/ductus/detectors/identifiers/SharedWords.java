package dev.ductus.detectors.identifiers;

import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.StopWords;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.SpellingCorrector;
import dev.ductus.stylometry.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The words that a text shares with its writer's known texts, and with few other people's. */
final class SharedWords {
  private static final String MISSPELLING = IdentifierKind.MISSPELLING.label();
  private static final String TOPIC = IdentifierKind.TOPIC_WORD.label();
  private static final String HABIT = IdentifierKind.HABIT.label();

  /** The rate given to a word that the background does not list. */
  private static final double RARE = 2e-6;

  /** How many times the usual rate makes a topic word the writer's, and a common word a habit. */
  private static final double TOPIC_EXCESS = 40;

  private static final double HABIT_EXCESS = 2;

  private final List<Evidence> found = new ArrayList<>();

  SharedWords(Operators kit, Fingerprint known, Document document) {
    SpellingCorrector spelling = SpellingCorrector.of(kit);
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
          } else if (spelling.guess(word).isPresent()) {
            String description = word + " (" + spelling.guess(word).orElseThrow() + ")";
            found.add(new Evidence(MISSPELLING, description, weight, places));
          } else if (theirs >= 2 && excess >= TOPIC_EXCESS) {
            found.add(new Evidence(TOPIC, word, weight, places));
          }
        });
    found.sort(Comparator.comparingDouble(Evidence::weight).reversed());
  }

  /** Returns the words, the most telling first. */
  List<Evidence> all() {
    return found;
  }
}
