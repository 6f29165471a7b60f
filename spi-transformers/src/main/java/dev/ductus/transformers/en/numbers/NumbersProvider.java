package dev.ductus.transformers.en.numbers;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Edit;
import dev.ductus.Options;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.en.Numerals;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.List;
import java.util.stream.IntStream;

/** Provides {@code numbers}. */
@AutoService(TransformerProvider.class)
public final class NumbersProvider implements TransformerProvider {
  private static final Reason SPELL = new Reason("numbers/spell", "Spells out a count");
  private static final Reason DIGITS = new Reason("numbers/digits", "Writes a count in digits");

  /** Prose with "2 worlds" in it would draw the eye. */
  private static final int LEAST_IN_DIGITS = 10;

  @Override
  public Descriptor describe() {
    return Descriptor.of("numbers", "Swaps digits and words in counts below 100.")
        .keepingMeaning()
        .withExample(
            Options.NONE, "We saw 42 birds and ten cats.", "We saw forty-two birds and ten cats.")
        .withExample(Options.NONE, "See page 12 by May 3.", "See page 12 by May 3.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new EnglishTransformer(context) {
      @Override
      protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
        TaggedSentence sentence = sentences.get(index);
        // A sentence does not start with digits, so its first word is left as it is.
        for (int i = sentence.first() + 1; i < sentence.size(); i++) {
          int length = FactLocks.countLength(sentence, i);
          if (length > 0) {
            String text = sentence.text(i, i + length);
            int value = Numerals.parse(text).orElseThrow();
            Span span = sentence.span(i, i + length);
            if (Character.isDigit(text.charAt(0))) {
              edits.add(Edit.of(span, Numerals.spell(value), SPELL));
            } else if (value >= LEAST_IN_DIGITS && !spellsASmallNumber(sentence)) {
              edits.add(Edit.of(span, Integer.toString(value), DIGITS));
            }
          }
        }
      }
    };
  }

  /** Its numbers would then be written in two ways, as in "from 12 people to eight". */
  private static boolean spellsASmallNumber(TaggedSentence sentence) {
    return IntStream.range(0, sentence.size())
        .mapToObj(sentence::word)
        .filter(word -> word.chars().allMatch(Character::isLetter))
        .anyMatch(word -> Numerals.parse(word).orElse(LEAST_IN_DIGITS) < LEAST_IN_DIGITS);
  }
}
