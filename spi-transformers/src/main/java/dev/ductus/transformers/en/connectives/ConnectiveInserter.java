package dev.ductus.transformers.en.connectives;

import static dev.ductus.transformers.en.syntax.PatternParser.parse;

import com.google.common.collect.Maps;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.JudgedTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import dev.ductus.transformers.en.syntax.TokenRewrite;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Opens a sentence with the connective that a model finds implied by it and the one before. */
final class ConnectiveInserter extends JudgedTransformer {
  private static final Reason REASON =
      new Reason("connectives/implied", "Spells out how the sentence follows the last");

  /** A statement that starts with its subject, and has no connective of its own. */
  private static final TokenPattern BARE =
      parse(
          "^ (! ANY* also|too|however|moreover|furthermore|additionally|indeed|fact|therefore|thus"
              + "|then|though|example|instance|likewise|similarly|another|first|second|finally )"
              + " (= DET|@possessive|@nominative|@nominal|it|there|this|these|many|some ) @clause");

  ConnectiveInserter(Context context, String model, double leastConfidence) {
    super(context, model, leastConfidence);
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    TaggedSentence sentence = sentences.get(index);
    if (index == 0 || !follows(sentences.get(index - 1), sentence)) {
      return;
    }
    boolean name = sentence.document().isLocked(sentence.token(0).span());
    String words = plain(sentence);
    links(plain(sentences.get(index - 1)), name ? words : Casing.small(words))
        .forEach(
            (link, probability) -> {
              // The model shares its belief among all connectives, so a third of it is a lot.
              double confidence = Math.min(1, Math.cbrt(probability));
              for (String opener :
                  confidence >= leastConfidence ? link.spellings : List.<String>of()) {
                new TokenRewrite(sentence, new Range(0, 1))
                    .add(opener)
                    .add(",")
                    .keep(new Range(0, 1))
                    .toEdit(REASON)
                    .ifPresent(edit -> edits.add(edit.withConfidence(confidence)));
              }
            });
  }

  private static boolean follows(TaggedSentence previous, TaggedSentence sentence) {
    int end = previous.token(previous.size() - 1).span().end();
    String gap = sentence.document().text().substring(end, sentence.token(0).span().start());
    return gap.matches("\\h+|\\h*\\R")
        && (!gap.contains("\n") || !previous.text(0, previous.size()).matches("\\V{100,}"))
        && previous.word(previous.size() - 1).equals(".")
        && sentence.word(sentence.size() - 1).equals(".")
        && sentence.first() == 0
        && BARE.startsAt(sentence, 0);
  }

  static String plain(TaggedSentence sentence) {
    return sentence.text(0, sentence.size()).replaceAll("\\s+", " ");
  }

  private Map<DiscourseLink, Double> links(String first, String second) {
    ToDoubleFunction<String> answer =
        new GapReader(context, model).read(List.of(first, ", " + second)).get(0);
    return Maps.toMap(
        List.of(DiscourseLink.values()), link -> link.signs.stream().mapToDouble(answer).sum());
  }

  @Override
  public void preload() {
    links("It rained.", "we left.");
  }
}
