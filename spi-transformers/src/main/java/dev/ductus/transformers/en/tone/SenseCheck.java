package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Token;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Context;
import java.util.List;
import java.util.stream.IntStream;

/** Drops a table's swap of one word where that word is of another class, or part of a compound. */
record SenseCheck(Context context) {
  List<Site> filter(String sentence, List<Site> sites) {
    if (sites.isEmpty()) {
      return sites;
    }
    List<Token> tokens =
        context.analyzer().sentences(Document.of(sentence)).stream()
            .flatMap(s -> s.tokens().stream())
            .toList();
    return sites.stream()
        .filter(
            site ->
                IntStream.range(0, tokens.size())
                    .filter(i -> tokens.get(i).span().equals(site.span()))
                    .allMatch(i -> fits(site, tokens, i)))
        .toList();
  }

  private boolean fits(Site site, List<Token> tokens, int index) {
    Token token = tokens.get(index);
    if (!WordNet.CLASSES.contains(token.pos()) || StopWords.contains(Words.fold(token.text()))) {
      return true;
    }
    boolean compound =
        (index > 0 && isCompound(tokens.get(index - 1), token))
            || (index + 1 < tokens.size() && isCompound(token, tokens.get(index + 1)));
    return !compound
        && (token.pos() == PartOfSpeech.ADV
            || Words.of(site.options().get(0)).stream()
                .anyMatch(word -> !Morphology.of(context).readings(word, token.pos()).isEmpty()));
  }

  private boolean isCompound(Token first, Token second) {
    WordNet wordNet = WordNet.of(context);
    return wordNet.isPhrase(Words.fold(first.text()), second.lemma())
        || wordNet.isPhrase(first.lemma(), Words.fold(second.text()));
  }
}
