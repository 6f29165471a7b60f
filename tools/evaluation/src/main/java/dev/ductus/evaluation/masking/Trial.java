package dev.ductus.evaluation.masking;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.evaluation.authorship.Passage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A text to mask.
 *
 * @param name its author's name, or its problem's
 * @param original the text
 * @param known the author's other writing, which both the masker and the attackers get
 */
public record Trial(String name, Document original, Author known) {
  /** Holds back each author's last text, and keeps what shares its source out of the known ones. */
  public static List<Trial> ofCorpus(Map<String, List<Passage>> authors) {
    List<Trial> trials = new ArrayList<>();
    authors.forEach(
        (name, passages) -> {
          Passage last = passages.get(passages.size() - 1);
          List<Document> known =
              passages.subList(0, passages.size() - 1).stream()
                  .filter(other -> Collections.disjoint(other.sources(), last.sources()))
                  .map(other -> Document.of(other.text()))
                  .toList();
          if (!known.isEmpty()) {
            trials.add(new Trial(name, Document.of(last.text()), Author.of(known)));
          }
        });
    return trials;
  }
}
