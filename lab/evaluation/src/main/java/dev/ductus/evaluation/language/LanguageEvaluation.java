package dev.ductus.evaluation.language;

import com.google.common.base.CharMatcher;
import dev.ductus.Analyzer;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.formats.Treebank;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.WordNet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Scores analysis of a treebank's raw text, and inflection of its gold lemmas. */
public final class LanguageEvaluation {
  private LanguageEvaluation() {}

  /**
   * Returns each measure by name, from 0 to 1. Tags are scored on the tokens that were cut right.
   */
  public static Map<String, Double> run(Treebank gold, Analyzer analyzer, Morphology morphology) {
    List<Sentence> sentences = analyzer.sentences(Document.of(gold.text()));
    Map<String, Double> scores = compare(gold, sentences);
    List<Token> inflected =
        gold.sentences().stream()
            .flatMap(s -> s.tokens().stream())
            .filter(t -> t.form() != Form.BASE && WordNet.CLASSES.contains(t.pos()))
            .toList();
    long spelt =
        inflected.stream()
            .filter(
                t ->
                    morphology
                        .inflect(t.lemma(), t.pos(), t.form())
                        .filter(t.text()::equalsIgnoreCase)
                        .isPresent())
            .count();
    scores.put("inflection from gold lemmas", (double) spelt / Math.max(1, inflected.size()));
    return scores;
  }

  /**
   * Scores another system's analysis of the same text. White space may differ.
   *
   * @throws BadInputException if anything else does
   */
  public static Map<String, Double> ofAnswers(Treebank gold, Treebank answers) {
    Treebank truth = withoutSpace(gold);
    Treebank found = withoutSpace(answers);
    if (!truth.text().equals(found.text())) {
      throw new BadInputException("The answers are for another text than the treebank's");
    }
    return compare(truth, found.sentences());
  }

  private static Treebank withoutSpace(Treebank treebank) {
    StringBuilder text = new StringBuilder();
    int[] moved = new int[treebank.text().length() + 1];
    for (int i = 0; i < treebank.text().length(); i++) {
      if (!CharMatcher.whitespace().matches(treebank.text().charAt(i))) {
        text.append(treebank.text().charAt(i));
      }
      moved[i + 1] = text.length();
    }
    UnaryOperator<Span> move = span -> new Span(moved[span.start()], moved[span.end()]);
    List<Sentence> sentences = new ArrayList<>();
    for (Sentence sentence : treebank.sentences()) {
      List<Token> tokens =
          sentence.tokens().stream()
              .map(t -> new Token(move.apply(t.span()), t.text(), t.lemma(), t.pos(), t.form()))
              .toList();
      sentences.add(new Sentence(move.apply(sentence.span()), tokens));
    }
    return new Treebank(text.toString(), sentences);
  }

  private static Map<String, Double> compare(Treebank gold, List<Sentence> sentences) {
    Map<Span, Token> found = new HashMap<>();
    sentences.forEach(s -> s.tokens().forEach(token -> found.put(token.span(), token)));
    List<Token> tokens = gold.sentences().stream().flatMap(s -> s.tokens().stream()).toList();
    List<Token> matched = tokens.stream().filter(t -> found.containsKey(t.span())).toList();
    Set<Span> bounds = sentences.stream().map(Sentence::span).collect(Collectors.toSet());
    long right = gold.sentences().stream().filter(s -> bounds.contains(s.span())).count();

    Map<String, Double> scores = new LinkedHashMap<>();
    scores.put("sentences, F1", 2.0 * right / (bounds.size() + gold.sentences().size()));
    scores.put("tokens, F1", 2.0 * matched.size() / (found.size() + tokens.size()));
    scores.put("word class", share(matched, found, (a, b) -> a.pos() == b.pos()));
    scores.put("tense, number and degree", share(matched, found, (a, b) -> a.form() == b.form()));
    scores.put("lemma", share(matched, found, (a, b) -> a.lemma().equals(b.lemma())));
    return scores;
  }

  private static double share(
      List<Token> gold, Map<Span, Token> found, BiPredicate<Token, Token> agree) {
    long right = gold.stream().filter(t -> agree.test(t, found.getOrDefault(t.span(), t))).count();
    return (double) right / Math.max(1, gold.size());
  }
}
