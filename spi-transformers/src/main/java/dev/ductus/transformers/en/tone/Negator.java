package dev.ductus.transformers.en.tone;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.Morphology;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Negates a sentence, or undoes its negation, along with words such as "any" that lean on it. */
record Negator(Analyzer analyzer, Morphology morphology) {
  private static final Pattern NEGATOR =
      Pattern.compile(
          "(?i)\\b(?:not(?! only| to mention)|never|no(?="
              + " \\w)|nothing|nobody|none|cannot|hardly|barely|\\w+n't)\\b");
  private static final Pattern SUPPORTED =
      Pattern.compile(
          "(?i)\\b(do|does|did)(?:n'?t| not)(?: even| really| ever)?"
              + " (?!(?:even|really|ever)\\b)(\\p{L}+)");
  private static final Pattern LEANING =
      Pattern.compile("(?i) (?:even|ever|at all|either|any(?:one|thing|more|body)?|yet)\\b");
  private static final Map<String, String> PLAIN =
      Map.ofEntries(
          Map.entry("won't", "will"),
          Map.entry("wont", "will"),
          Map.entry("can't", "can"),
          Map.entry("cant", "can"),
          Map.entry("cannot", "can"),
          Map.entry("ain't", "is"),
          Map.entry("never", "always"),
          Map.entry("nothing", "everything"),
          Map.entry("nobody", "everybody"),
          Map.entry("none", "all"),
          Map.entry("without", "with"),
          Map.entry("neither", "both"),
          Map.entry("nor", "and"),
          Map.entry("any", "some"),
          Map.entry("anyone", "everyone"),
          Map.entry("anybody", "everybody"),
          Map.entry("anything", "everything"),
          Map.entry("anymore", "again"),
          Map.entry("either", "too"));

  String removeAll(String sentence) {
    return remove(
        sentence,
        NEGATOR.matcher(sentence).results().map(m -> new Span(m.start(), m.end())).toList());
  }

  String remove(String sentence, List<Span> negators) {
    List<Replacement> parts = new ArrayList<>();
    for (Span negator : negators) {
      Replacement plain = supported(sentence, negator).orElseGet(() -> plain(sentence, negator));
      parts.add(plain);
      int clause = (sentence + ".").replaceAll("[,;!?]", ".").indexOf('.', plain.span().end());
      for (Matcher m = LEANING.matcher(sentence).region(plain.span().end(), clause); m.find(); ) {
        parts.add(
            new Replacement(
                new Span(m.start() + 1, m.end()),
                PLAIN.getOrDefault(lower(m.group().strip()), "")));
      }
    }
    return SentenceEditor.apply(sentence, parts);
  }

  /** Turns "did not like" into "liked". */
  private Optional<Replacement> supported(String sentence, Span negator) {
    return SUPPORTED
        .matcher(sentence)
        .results()
        .filter(
            m ->
                new Span(m.start(), m.end()).contains(negator)
                    && !morphology.readings(lower(m.group(2)), PartOfSpeech.VERB).isEmpty())
        .findFirst()
        .flatMap(
            m -> {
              Form form =
                  lower(m.group(1)).equals("did")
                      ? Form.PAST
                      : lower(m.group(1)).equals("do") ? Form.BASE : Form.THIRD_PERSON;
              return morphology
                  .inflect(lower(m.group(2)), PartOfSpeech.VERB, form)
                  .map(verb -> new Replacement(new Span(m.start(), m.end()), verb));
            });
  }

  private static Replacement plain(String sentence, Span negator) {
    String word = lower(negator.of(sentence));
    String rest = lower(sentence.substring(negator.end()));
    if (word.equals("no")) {
      return rest.startsWith(" one")
          ? new Replacement(new Span(negator.start(), negator.end() + 4), "everyone")
          : rest.startsWith(" longer")
              ? new Replacement(new Span(negator.start(), negator.end() + 7), "still")
              : new Replacement(negator, "plenty of");
    }
    return new Replacement(
        negator,
        PLAIN.getOrDefault(word, word.matches(".{2,}n'?t") ? word.replaceFirst("n'?t$", "") : ""));
  }

  /** Negates the first clause, unless the sentence has a negation or no verb with a subject. */
  Optional<String> add(String sentence) {
    if (NEGATOR.matcher(sentence).find()) {
      return Optional.empty();
    }
    List<Token> tokens =
        analyzer.sentences(Document.of(sentence)).stream()
            .flatMap(s -> s.tokens().stream())
            .toList();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (lower(token.text()).equals("always")) {
        return Optional.of(
            SentenceEditor.apply(sentence, List.of(new Replacement(token.span(), "never"))));
      }
      boolean adverb =
          i + 1 < tokens.size()
              && tokens
                  .get(i + 1)
                  .text()
                  .matches("(?i)always|definitely|also|so|still|absolutely|certainly");
      if (token.pos() == PartOfSpeech.AUX && !token.lemma().equals("do")) {
        Span gap = new Span(token.span().end(), tokens.get(adverb ? i + 1 : i).span().end());
        return Optional.of(
            SentenceEditor.apply(
                sentence,
                List.of(new Replacement(gap, lower(token.text()).equals("can") ? "not" : " not"))));
      }
      if (token.pos() == PartOfSpeech.VERB && i > 0 && !token.lemma().equals("be")) {
        String support =
            Map.of(Form.BASE, "do", Form.THIRD_PERSON, "does", Form.PAST, "did").get(token.form());
        return Optional.ofNullable(support)
            .map(
                word ->
                    SentenceEditor.apply(
                        sentence,
                        List.of(new Replacement(token.span(), word + " not " + token.lemma()))));
      }
    }
    return Optional.empty();
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
