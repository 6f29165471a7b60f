package dev.ductus.transformers.en.connectives;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.JudgedTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import dev.ductus.transformers.en.syntax.TokenRewrite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Adds a small word, such as "also" or "actually", where a model finds it implied. */
final class AdverbInserter extends JudgedTransformer {
  private static final Reason REASON =
      new Reason("adverbs/implied", "Spells out a small word that the sentence implies");

  /** Gaps share a pass of the model, so they must be this many tokens apart. */
  private static final int APART = 5;

  /** With less to go on, or no sentence before, the model gives its habits and not this text's. */
  private static final int FEWEST_TOKENS = 9;

  /** A longer sentence, by tokens or by characters, might not fit the model. */
  private static final int MOST_TOKENS = 60;

  private static final int MOST_CHARACTERS = 400;

  AdverbInserter(Context context, String model, double leastConfidence) {
    super(context, model, leastConfidence);
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    TaggedSentence sentence = sentences.get(index);
    List<Integer> gaps = gaps(sentence);
    if (index == 0 || gaps.isEmpty()) {
      return;
    }
    String before = ConnectiveInserter.plain(sentences.get(index - 1)) + " ";
    List<String> parts = new ArrayList<>();
    for (int i = 0; i <= gaps.size(); i++) {
      int from = i == 0 ? 0 : gaps.get(i - 1);
      int to = i == gaps.size() ? sentence.size() : gaps.get(i);
      parts.add((i == 0 ? before : " ") + sentence.text(from, to).replaceAll("\\s+", " "));
    }
    List<ToDoubleFunction<String>> answers = read(parts);
    for (int i = 0; i < gaps.size(); i++) {
      offer(sentence, gaps.get(i), answers.get(i), edits);
    }
  }

  private static List<Integer> gaps(TaggedSentence sentence) {
    List<Integer> gaps = new ArrayList<>();
    if (sentence.size() < FEWEST_TOKENS
        || sentence.size() > MOST_TOKENS
        || sentence.span(0, sentence.size()).length() > MOST_CHARACTERS
        || !sentence.word(sentence.size() - 1).equals(".")) {
      return gaps;
    }
    for (int i = 1; i < sentence.size(); i++) {
      int token = i;
      if (!sentence.isAttached(token)
          && !sentence.document().isLocked(sentence.token(token).span())
          && Arrays.stream(ImpliedAdverb.values())
              .anyMatch(word -> word.fitsBefore(sentence, token))) {
        gaps.add(token);
        i += APART - 1;
      }
    }
    return gaps;
  }

  private void offer(
      TaggedSentence sentence, int gap, ToDoubleFunction<String> answer, List<Edit> edits) {
    for (ImpliedAdverb word : ImpliedAdverb.values()) {
      double confidence = word.confidence(answer.applyAsDouble(word.sign));
      if (confidence >= leastConfidence && word.fitsBefore(sentence, gap)) {
        Range around = new Range(gap, gap + 1);
        word.spellings.stream()
            .filter(text -> !holds(sentence, text))
            .flatMap(
                text ->
                    new TokenRewrite(sentence, around)
                        .add(text).keep(around).toEdit(REASON).stream())
            .forEach(edit -> edits.add(edit.withConfidence(confidence)));
      }
    }
  }

  private static boolean holds(TaggedSentence sentence, String words) {
    return IntStream.range(0, sentence.size())
        .anyMatch(i -> (" " + words).endsWith(" " + sentence.word(i)));
  }

  private List<ToDoubleFunction<String>> read(List<String> parts) {
    return new GapReader(context, model).read(parts);
  }

  @Override
  public void preload() {
    read(List.of("We", " left."));
  }
}
