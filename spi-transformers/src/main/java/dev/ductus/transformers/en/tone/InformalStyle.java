package dev.ductus.transformers.en.tone;

import dev.ductus.language.Words;
import dev.ductus.language.en.tone.SubstitutionTable.Side;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.Casing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The manner of a chat message: contractions, everyday words, and few capitals or stops. */
final class InformalStyle extends FormalityStyle {
  private static final double CLEARLY = 1.4;
  private static final double IF_CONTRACTED = 0.7;

  /** The adapter's pairs are shorter, and it only copies a sentence of more words than this. */
  private static final int MOST_WORDS = 18;

  private static final Pattern CHATTY =
      Pattern.compile("(?i)(?:so|plus|well|yeah|hey|oh|ok|anyway|btw|thanks|sorry|dear|hi)\\b");
  private static final Pattern LAST_STOP = Pattern.compile("(?<=[\\w)]{2})\\.$");
  private static final Pattern PRONOUN = Pattern.compile("(?<=^|[a-z,] )I(?=[ '][a-z])");

  private static final Pattern OPEN = Pattern.compile("[\\w)%]$");
  private static final Pattern PERSONAL = Pattern.compile("(?i)\\b(?:i|you|your|please)\\b");
  private static final Pattern GRAVE =
      Pattern.compile(
          "(?i)\\b(?:die[ds]?\\b|dead|deaths?|kill|murder|injur|hurt|wound|victim|attack|bomb|violen|abus|rape"
              + "|suicid|cancer|disease|funeral|bodies|crash|traged|tragic|sorry|sad|war\\b|strangl|shot|shoot)");

  InformalStyle(Context context) {
    super(context, -1);
  }

  @Override
  public String id() {
    return "informal";
  }

  @Override
  public Optional<String> prompt(String sentence) {
    return Optional.of(id() + ": " + sentence)
        .filter(unused -> Words.spans(sentence).size() <= MOST_WORDS);
  }

  @Override
  boolean isInStyle(String sentence, double level) {
    return level >= CLEARLY || (level >= IF_CONTRACTED && contractions(sentence).equals(sentence));
  }

  @Override
  String conventions(String sentence, SourceSentence passage) {
    OpeningClause clause = OpeningClause.of(contractions(sentence), context);
    String text = PRONOUN.matcher(Casing.small(clause.lead()) + clause.body()).replaceAll("i");
    return passage.closesParagraph() ? LAST_STOP.matcher(text).replaceFirst("") : text;
  }

  /** Openers and tags would grate if repeated, so only the ends of a paragraph get them. */
  @Override
  List<String> frames(String text, SourceSentence passage) {
    String texted =
        SentenceEditor.apply(
            text,
            SentenceEditor.usual(BundledTables.get(context, "texting").find(text, Side.LEFT)));
    List<String> frames = new ArrayList<>();
    for (String closer : closers(text, passage)) {
      for (String opener : openers(text, passage)) {
        frames.add(opener + text + closer);
      }
    }
    // The last is the strongest, and short forms are for when even that falls short.
    frames.add(frames.get(frames.size() - 1).replace(text, texted));
    return frames;
  }

  private static List<String> openers(String text, SourceSentence passage) {
    if (!passage.opensParagraph() || CHATTY.matcher(text).lookingAt()) {
      return List.of("");
    }
    if (text.startsWith("but ") || text.startsWith("and ") || text.startsWith("or ")) {
      return List.of("", text.startsWith("and ") ? "oh yeah, " : "yeah, ");
    }
    boolean news = !text.contains("?") && !PERSONAL.matcher(text).find();
    return news
        ? List.of("", "so yeah, ", "so, like, ", "so get this... ")
        : List.of("", "so yeah, ", "i mean, ");
  }

  /** Bad news gets no exclamation mark. */
  private List<String> closers(String text, SourceSentence passage) {
    if (!passage.closesParagraph() || !OPEN.matcher(text).find()) {
      return List.of("");
    }
    return GRAVE.matcher(text).find()
        ? List.of("", "...", ", ya know?")
        : List.of("", "!", ", ya know?", "!!");
  }
}
