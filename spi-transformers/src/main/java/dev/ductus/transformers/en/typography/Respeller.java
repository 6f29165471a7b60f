package dev.ductus.transformers.en.typography;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Operators;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.SpellingConverter;
import dev.ductus.spi.Cancellation;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the writer's own words into one region's spelling. Names, quotations and code stay. */
final class Respeller {
  /** A token may hold more than its word, as {@code _colour_} and {@code 5litres} do. */
  private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\p{M}]++");

  /**
   * The way to one spelling.
   *
   * @param edits the words that change
   * @param left how many other words, names apart, are or may be in the other spelling
   */
  record Respelling(List<Edit> edits, int left) {
    static final Respelling NONE = new Respelling(List.of(), 0);
  }

  private final Document document;
  private final List<TaggedSentence> sentences;
  private final CapitalisedNames names;

  Respeller(Document document, Operators kit) {
    this.document = FactLocks.of(kit).lockVerbatim(document);
    this.sentences = FactLocks.of(kit).tag(this.document);
    this.names = new CapitalisedNames(sentences, Morphology.of(kit));
  }

  Respelling toAmerican() {
    return respell("american", SpellingConverter.TO_AMERICAN, Homographs::toAmerican);
  }

  Respelling toBritish() {
    return respell("british", SpellingConverter.TO_BRITISH, Homographs::toBritish);
  }

  private interface InContext {
    Optional<String> spell(TaggedSentence sentence, int index, String word);
  }

  private Respelling respell(String region, SpellingConverter converter, InContext homographs) {
    Reason reason = new Reason("typography/spelling", "Sets spelling to " + region);
    Map<String, String> converted = new HashMap<>();
    List<Edit> edits = new ArrayList<>();
    int left = 0;
    for (TaggedSentence sentence : sentences) {
      Cancellation.check();
      for (int i = 0; i < sentence.size(); i++) {
        Matcher letters = LETTERS.matcher(sentence.text(i, i + 1));
        while (letters.find()) {
          String typed = letters.group();
          String word = typed.toLowerCase(Locale.ROOT);
          Optional<String> spelt =
              homographs
                  .spell(sentence, i, word)
                  .map(w -> w.equals(word) ? converted.computeIfAbsent(w, converter::convert) : w);
          if (spelt.equals(Optional.of(word)) || names.contains(sentence, i, spelt.orElse(word))) {
            continue;
          }
          Span span =
              new Span(letters.start(), letters.end()).shift(sentence.token(i).span().start());
          if (spelt.isPresent() && !document.isLocked(span)) {
            edits.add(Edit.of(span, Casing.like(typed, spelt.get()), reason));
          } else {
            left++;
          }
        }
      }
    }
    return new Respelling(edits, left);
  }
}
