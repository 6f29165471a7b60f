package dev.ductus.transformers.style;

import dev.ductus.language.StopWords;
import dev.ductus.language.Words;
import dev.ductus.spi.Context;
import dev.ductus.transformers.syntax.Casing;
import java.util.ArrayList;
import java.util.List;

/** Contractions and everyday words, and if those do not suffice, the manner of a chat message. */
final class Informal extends Register {
  private static final double ALREADY = 0.35;
  private static final List<String> OPENERS = List.of("So ", "Well, ", "Yeah, ");

  Informal(Context context) {
    super(context, -1);
  }

  @Override
  public String id() {
    return "informal";
  }

  @Override
  boolean isInStyle(String sentence, double level) {
    return level >= ALREADY;
  }

  @Override
  String conventions(String sentence) {
    return contractions(sentence);
  }

  @Override
  List<String> further(String sentence) {
    List<String> words = Words.of(sentence);
    if (words.isEmpty() || !Character.isLetter(sentence.charAt(0))) {
      return List.of();
    }
    // Any other first word may be a name.
    String small = StopWords.contains(words.get(0)) ? Casing.small(sentence) : sentence;
    List<String> ways =
        words
                .get(0)
                .matches(
                    "so|but|and|also|plus|well|yeah|hey|oh|ok|anyway|still|thanks|please|dear|hi")
            ? List.of(sentence)
            : OPENERS.stream().map(opener -> opener + small).toList();
    List<String> all = new ArrayList<>(ways);
    ways.forEach(way -> all.add(Casing.small(way).replaceFirst("(?<=\\w\\w)\\.$", "")));
    return all;
  }
}
