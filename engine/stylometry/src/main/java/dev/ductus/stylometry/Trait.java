package dev.ductus.stylometry;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Sentence;
import dev.ductus.Token;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Words;
import dev.ductus.language.en.StopWords;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The parts of a fingerprint. Each is a table of counts, and a section of a profile. */
public enum Trait {
  /** Lemmas, less stop words, auxiliaries and names. */
  LEMMAS,
  /** The keys {@code contracted} and {@code expanded}, where the writer had the choice. */
  CONTRACTIONS,
  /** The keys {@code sentences} and {@code words}. */
  SENTENCE_LENGTH,
  /** See {@link WordChoiceFeatures#WORDS}. */
  WORDS,
  /** See {@link WordChoiceFeatures#FRAMES}. */
  FRAMES,
  /** See {@link WordChoiceFeatures#CHARACTERS}. */
  CHARACTERS,
  /** Each {@link Convention}'s variants, as in {@code quotes=curly}, and each punctuation mark. */
  TYPING;

  /** Raise it when any trait is counted differently, and keep reading the old sections. */
  static final int VERSION = 1;

  private static final Set<String> HOSTS =
      Set.of("i", "you", "he", "she", "it", "we", "they", "that", "there");
  private static final Set<String> CLITICS =
      Set.of("am", "is", "are", "will", "would", "have", "has", "had");
  private static final Set<String> NEGATED =
      Set.of(
          "is are was were do does did have has had can could will would should must".split(" "));

  /** Returns the name of the trait's section in a profile. */
  public String section() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Map<String, Double> count(List<Document> documents, Analyzer analyzer) {
    Map<String, Double> counts = new HashMap<>();
    Consumer<String> add = key -> counts.merge(key, 1.0, Double::sum);
    for (Document document : documents) {
      String text = document.text();
      switch (this) {
        case LEMMAS -> analyzer.sentences(document).forEach(sentence -> lemmas(sentence, add));
        case CONTRACTIONS -> contractions(Words.of(text), add);
        case SENTENCE_LENGTH -> {
          counts.merge("sentences", (double) analyzer.sentenceSpans(document).size(), Double::sum);
          counts.merge("words", (double) Words.spans(text).size(), Double::sum);
        }
        case WORDS -> WordChoiceFeatures.WORDS.extract(text, add);
        case FRAMES -> WordChoiceFeatures.FRAMES.extract(text, add);
        case CHARACTERS -> WordChoiceFeatures.CHARACTERS.extract(text, add);
        case TYPING -> typing(text, add);
      }
    }
    return counts;
  }

  private static void lemmas(Sentence sentence, Consumer<String> add) {
    for (Token token : sentence.tokens()) {
      if (Character.isLetter(token.text().codePointAt(0))
          && token.pos() != PartOfSpeech.AUX
          && token.pos() != PartOfSpeech.PROPN
          && !StopWords.contains(token.lemma())) {
        add.accept(token.lemma());
      }
    }
  }

  private static void contractions(List<String> words, Consumer<String> add) {
    String previous = "";
    for (String word : words) {
      int apostrophe = word.indexOf('\'');
      if (word.endsWith("n't")
          || (apostrophe > 0 && HOSTS.contains(word.substring(0, apostrophe)))) {
        add.accept("contracted");
      } else if (word.equals("cannot")
          || (word.equals("not") && NEGATED.contains(previous))
          || (CLITICS.contains(word) && HOSTS.contains(previous))) {
        add.accept("expanded");
      }
      previous = word;
    }
  }

  private static void typing(String text, Consumer<String> add) {
    for (Convention convention : Convention.values()) {
      convention.find(text).forEach(use -> add.accept(convention.key(use.variant())));
    }
    text.chars()
        .filter(c -> ",;:!?()".indexOf(c) >= 0)
        .forEach(c -> add.accept("mark=" + (char) c));
  }
}
