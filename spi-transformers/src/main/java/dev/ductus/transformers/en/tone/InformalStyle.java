package dev.ductus.transformers.en.tone;

import dev.ductus.spi.Context;
import java.util.regex.Pattern;

/** The manner of a chat message: contractions, everyday words, and few capitals or stops. */
final class InformalStyle extends FormalityStyle {
  private static final double CLEARLY = 1.4;
  private static final double IF_CONTRACTED = 0.7;

  private static final Pattern LAST_STOP = Pattern.compile("(?<=[\\w)]{2})\\.$");
  private static final Pattern PRONOUN = Pattern.compile("(?<=^|[a-z,] )I(?=[ '][a-z])");

  /** A contraction that the writer makes and no speaker does. */
  private static final Pattern UNSPOKEN = Pattern.compile("(?i)(?<=\\bthis)'s\\b");

  InformalStyle(Context context) {
    super(context, -1);
  }

  @Override
  public String id() {
    return "informal";
  }

  @Override
  boolean isInStyle(String sentence, double level) {
    return level >= CLEARLY || (level >= IF_CONTRACTED && contractions(sentence).equals(sentence));
  }

  @Override
  public String polish(SourceSentence passage, String draft) {
    return conventions(reword(small(UNSPOKEN.matcher(draft).replaceAll(" is"), passage)), passage);
  }

  /** An opening that the source shows to be a name is still one before another verb. */
  private String small(String text, SourceSentence passage) {
    String source = passage.plain();
    boolean named =
        source.contains(" ")
            && text.startsWith(source.substring(0, source.indexOf(' ') + 1))
            && SentenceOpening.small(source, context).equals(source);
    return named ? text : SentenceOpening.small(text, context);
  }

  @Override
  String conventions(String sentence, SourceSentence passage) {
    String small = small(contractions(sentence), passage);
    String text = PRONOUN.matcher(small).replaceAll("i");
    return passage.closesParagraph() ? LAST_STOP.matcher(text).replaceFirst("") : text;
  }
}
