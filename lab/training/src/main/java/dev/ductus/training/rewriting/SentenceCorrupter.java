package dev.ductus.training.rewriting;

import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.Morphology;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** Damages a sentence in one place, in the ways that a careless rewrite does. */
final class SentenceCorrupter {
  private enum Fault {
    LOST_WORD,
    LOST_HEAD,
    STRAY_WORD,
    ORDER,
    INFLECTION,
    WRONG_CLASS,
    WRONG_WORD
  }

  private static final Set<PartOfSpeech> GLUE =
      EnumSet.of(PartOfSpeech.AUX, PartOfSpeech.ADP, PartOfSpeech.PRON, PartOfSpeech.DET);
  private static final Set<PartOfSpeech> OPEN =
      EnumSet.of(PartOfSpeech.NOUN, PartOfSpeech.VERB, PartOfSpeech.ADJ);
  private static final List<Form> VERB_FORMS =
      List.of(Form.BASE, Form.THIRD_PERSON, Form.GERUND, Form.PAST_PARTICIPLE);
  private static final int TRIES = 50;

  private final List<Token> pool;
  private final Morphology morphology;
  private final Random random;

  /** Draws the words that it puts in from {@code pool}, which must have every class of word. */
  SentenceCorrupter(List<Token> pool, Morphology morphology, Random random) {
    this.pool = pool;
    this.morphology = morphology;
    this.random = random;
  }

  /** Returns the tokens with one fault and a space between them, if some fault fits. */
  Optional<String> of(List<Token> tokens) {
    Fault fault = Fault.values()[random.nextInt(Fault.values().length)];
    for (int attempt = 0; attempt < TRIES; attempt++) {
      int at = random.nextInt(tokens.size());
      List<String> words = new ArrayList<>(tokens.stream().map(Token::text).toList());
      if (tokens.get(at).isWord()) {
        damage(fault, tokens, at, words);
      }
      if (!words.equals(tokens.stream().map(Token::text).toList())) {
        return Optional.of(String.join(" ", words));
      }
    }
    return Optional.empty();
  }

  private void damage(Fault fault, List<Token> tokens, int at, List<String> words) {
    Token token = tokens.get(at);
    PartOfSpeech pos = token.pos();
    PartOfSpeech before = at == 0 ? PartOfSpeech.PUNCT : tokens.get(at - 1).pos();
    PartOfSpeech after = at + 1 == tokens.size() ? PartOfSpeech.PUNCT : tokens.get(at + 1).pos();
    switch (fault) {
      case LOST_WORD -> {
        // A sentence can often spare its first word, and a plural its determiner.
        if (at > 0 && GLUE.contains(pos) && (pos != PartOfSpeech.DET || token.text().equals("a"))) {
          words.remove(at);
        }
      }
      case LOST_HEAD -> {
        if (OPEN.contains(pos) && GLUE.contains(before) && after != PartOfSpeech.NOUN) {
          words.remove(at);
        }
      }
      case STRAY_WORD -> words.add(at, draw(other -> GLUE.contains(other.pos())));
      case ORDER -> {
        if (pos != after
            && Collections.disjoint(
                List.of(pos, after), List.of(PartOfSpeech.PUNCT, PartOfSpeech.ADV))) {
          Collections.swap(words, at, at + 1);
        }
      }
      case INFLECTION -> {
        if ((pos == PartOfSpeech.VERB && token.form() != Form.PAST) || token.lemma().equals("be")) {
          morphology
              .inflect(
                  token.lemma(),
                  PartOfSpeech.VERB,
                  VERB_FORMS.get(random.nextInt(VERB_FORMS.size())))
              .ifPresent(form -> words.set(at, form));
        }
      }
      case WRONG_CLASS -> {
        if (OPEN.contains(pos)) {
          words.set(at, draw(other -> other.pos() != pos && OPEN.contains(other.pos())));
        }
      }
      case WRONG_WORD -> {
        if (pos == PartOfSpeech.VERB || pos == PartOfSpeech.ADP || pos == PartOfSpeech.AUX) {
          words.set(at, draw(other -> other.pos() == pos && other.form() == token.form()));
        }
      }
    }
  }

  private String draw(Predicate<Token> wanted) {
    return random
        .ints(0, pool.size())
        .mapToObj(pool::get)
        .filter(wanted)
        .findFirst()
        .orElseThrow()
        .text();
  }
}
