package dev.ductus.transformers.en.syntax;

import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.Numerals;
import dev.ductus.language.en.StopWords;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Locks what a rewrite must leave alone: names, numbers, dates and all that is {@link
 * VerbatimSpans}.
 */
public final class FactLocks {
  /** What a redaction leaves, such as {@code [NAME]} or {@code [NAME 2]}. */
  public static final Pattern PLACEHOLDER =
      Pattern.compile("\\[[A-Z]{2,20}+(?:[ _-][A-Z]{2,20}+)?(?:\\h\\d{1,4}+)?]");

  private static final Set<String> UNITS =
      Set.of(
          ("% percent per kg g mg km m cm mm ml l lb lbs oz ft mph am pm a.m. p.m. o'clock degrees"
               + " dollars euros pounds cents hundred thousand million billion inches feet miles")
              .split(" "));

  private static final String STAND_IN = "Martin" + "son".repeat(20);

  private final Operators kit;
  private final Function<String, List<Span>> verbatim = VerbatimSpans::find;
  private final Function<String, Optional<Document>> withStandIns = FactLocks::withStandIns;

  private FactLocks(Operators kit) {
    this.kit = kit;
  }

  /** Returns the toolkit's one instance, so that all operators share a document's cached view. */
  public static FactLocks of(Operators kit) {
    return kit.shared(FactLocks.class, "english", () -> new FactLocks(kit));
  }

  /** Returns the document with its quotations, addresses and code locked, which needs no tags. */
  public Document lockVerbatim(Document document) {
    return document.lock(document.view(verbatim));
  }

  /** Returns the document with its facts locked too. */
  public Document lock(Document document) {
    List<Span> spans = new ArrayList<>(document.view(verbatim));
    List<TaggedSentence> sentences = tag(document);
    Set<String> names = new HashSet<>();
    for (TaggedSentence sentence : sentences) {
      for (int i = 0; i < sentence.size(); i++) {
        if (isCapitalised(sentence.token(i)) && !opensClause(sentence, i)) {
          names.add(sentence.token(i).text());
        }
      }
    }
    for (TaggedSentence sentence : sentences) {
      for (int i = 0; i < sentence.size(); i++) {
        if (isName(sentence, i, names)) {
          boolean continues = i + 1 < sentence.size() && isName(sentence, i + 1, names);
          spans.add(sentence.span(i, continues ? i + 2 : i + 1));
        } else if (isNumber(sentence.token(i)) && countLength(sentence, i) == 0) {
          spans.add(sentence.span(i, UNITS.contains(sentence.word(i + 1)) ? i + 2 : i + 1));
        } else {
          i += Math.max(0, countLength(sentence, i) - 1);
        }
      }
    }
    return document.lock(spans);
  }

  /** Returns the document's sentences, in which a redaction's placeholder is one name. */
  public List<TaggedSentence> tag(Document document) {
    Optional<Document> named = document.view(withStandIns);
    return kit.analyzer().sentences(named.orElse(document)).stream()
        .map(sentence -> named.isPresent() ? withPlaceholders(sentence, document) : sentence)
        .map(sentence -> new TaggedSentence(document, sentence))
        .toList();
  }

  /**
   * Puts a name of the same length for each placeholder, so that its neighbours are tagged well.
   */
  private static Optional<Document> withStandIns(String text) {
    String named =
        PLACEHOLDER.matcher(text).replaceAll(m -> STAND_IN.substring(0, m.group().length()));
    return named.equals(text) ? Optional.empty() : Optional.of(Document.of(named));
  }

  private static Sentence withPlaceholders(Sentence sentence, Document document) {
    List<Token> tokens = new ArrayList<>();
    for (Token token : sentence.tokens()) {
      String typed = token.span().of(document.text());
      tokens.add(
          token.isWord() && typed.contains("[")
              ? new Token(token.span(), typed, Words.fold(typed), PartOfSpeech.PROPN, Form.BASE)
              : token);
    }
    return new Sentence(sentence.span(), tokens);
  }

  private boolean isName(TaggedSentence sentence, int index, Set<String> names) {
    Token token = sentence.token(index);
    String word = sentence.word(index);
    if (!isCapitalised(token)) {
      return token.pos() == PartOfSpeech.PROPN && !Morphology.of(kit).knows(word);
    }
    if (!opensClause(sentence, index) || (word.length() > 1 && isShouted(token))) {
      return true;
    }
    if (StopWords.contains(word) || word.equals("wo") || word.equals("ca")) {
      return false;
    }
    boolean open =
        switch (token.pos()) {
          case NOUN, ADJ, VERB, X, INTJ -> true;
          default -> false;
        };
    return token.pos() == PartOfSpeech.PROPN
        || (open && (names.contains(token.text()) || !Morphology.of(kit).knows(word)));
  }

  private static boolean opensClause(TaggedSentence sentence, int index) {
    return index == sentence.first();
  }

  private static boolean isCapitalised(Token token) {
    return Casing.isCapitalised(token.text()) && !token.text().equals("I");
  }

  private static boolean isShouted(Token token) {
    return token.text().chars().noneMatch(Character::isLowerCase);
  }

  private static boolean isNumber(Token token) {
    return token.text().chars().anyMatch(Character::isDigit)
        || (token.pos() == PartOfSpeech.NUM && !token.lemma().equals("one"));
  }

  /**
   * Returns how many tokens spell a plain count at this index, as in "three old dogs", or 0. Such a
   * count is the one kind of number whose spelling, but never its value, may change.
   */
  public static int countLength(TaggedSentence sentence, int index) {
    if (sentence.token(index).pos() != PartOfSpeech.NUM || sentence.isAttached(index)) {
      return 0;
    }
    int length = sentence.word(index + 1).equals("-") && index + 3 < sentence.size() ? 3 : 1;
    int noun = index + length;
    if (Numerals.parse(sentence.text(index, noun)).orElse(0) < 2 || sentence.isAttached(noun)) {
      return 0;
    }
    for (int i = Math.max(0, index - 3); i < index; i++) {
      Token before = sentence.token(i);
      boolean label = before.pos() == PartOfSpeech.NOUN || before.pos() == PartOfSpeech.PROPN;
      if (before.pos() == PartOfSpeech.NUM
          || (i == index - 1 && (label || before.pos() == PartOfSpeech.SYM))) {
        return 0;
      }
    }
    while (noun < sentence.size() && sentence.token(noun).pos() == PartOfSpeech.ADJ) {
      noun++;
    }
    boolean counts = noun < sentence.size() && sentence.token(noun).form() == Form.PLURAL;
    return counts && !UNITS.contains(sentence.word(noun)) ? length : 0;
  }
}
