package dev.ductus.transformers.en.tone;

import dev.ductus.language.Words;
import dev.ductus.spi.Context;
import java.util.regex.Pattern;

/** The manner of a chat message: contractions, everyday words, and few capitals or stops. */
final class InformalStyle extends FormalityStyle {
  private static final double CLEARLY = 1.4;
  private static final double IF_CONTRACTED = 0.7;

  private static final Pattern LAST_STOP = Pattern.compile("(?<=[\\w)]{2})\\.$");
  private static final Pattern PRONOUN = Pattern.compile("(?<=^|[a-z,] )I(?=[ '][a-z])");

  /** The rewriter's drafts of a longer sentence nearly all lose something. */
  private static final int MOST_WORDS = 20;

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
  public boolean isRoutine(SourceSentence passage) {
    return Words.spans(passage.plain()).size() > MOST_WORDS;
  }

  @Override
  public String polish(SourceSentence passage, String draft) {
    return conventions(reword(SentenceOpening.small(draft, context)), passage);
  }

  @Override
  String conventions(String sentence, SourceSentence passage) {
    String small = SentenceOpening.small(contractions(sentence), context);
    String text = PRONOUN.matcher(small).replaceAll("i");
    return passage.closesParagraph() ? LAST_STOP.matcher(text).replaceFirst("") : text;
  }
}
