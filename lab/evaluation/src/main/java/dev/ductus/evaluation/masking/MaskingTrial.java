package dev.ductus.evaluation.masking;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.evaluation.authorship.AuthoredText;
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
public record MaskingTrial(String name, Document original, Author known) {
  /** Holds back each author's last text, and keeps what shares its source out of the known ones. */
  public static List<MaskingTrial> ofCorpus(Map<String, List<AuthoredText>> authors) {
    List<MaskingTrial> trials = new ArrayList<>();
    authors.forEach(
        (name, passages) -> {
          AuthoredText last = passages.get(passages.size() - 1);
          List<Document> known =
              passages.subList(0, passages.size() - 1).stream()
                  .filter(other -> Collections.disjoint(other.sources(), last.sources()))
                  .map(other -> Document.of(other.text()))
                  .toList();
          if (!known.isEmpty()) {
            trials.add(new MaskingTrial(name, Document.of(last.text()), Author.of(known)));
          }
        });
    return trials;
  }
}
