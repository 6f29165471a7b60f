package dev.ductus.detectors.identifiers;

import dev.ductus.Operators;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.stylometry.Collocations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Tells a slip of the keys from a word that the dictionary lacks. */
final class SpellingCorrector {
  private final Morphology morphology;
  private final Collocations collocations;

  SpellingCorrector(Operators kit) {
    this.morphology = Morphology.of(kit);
    this.collocations = Collocations.of(kit);
  }

  /** Returns the real word one keystroke away, if this one is unknown and that one far commoner. */
  Optional<String> correction(String word) {
    if (word.length() < 4 || word.length() > 30 || morphology.knows(word)) {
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
