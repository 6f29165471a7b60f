package dev.ductus.neural.tokenizer;

import dev.ductus.models.tokens.Tokens;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Words that a model's author added to its vocabulary, which are found before any splitting. */
final class AddedWords {
  private record Word(
      int id, AlignedText text, boolean whole, boolean takesLeft, boolean takesRight) {}

  private final Map<Integer, List<Word>> byFirst = new HashMap<>();

  void add(AddedTokens.Added added, AlignedText text) {
    if (text.length() > 0) {
      List<Word> words = byFirst.computeIfAbsent(text.at(0), unused -> new ArrayList<>());
      words.add(
          new Word(
              added.id(),
              text,
              added.options().path("single_word").asBoolean(),
              added.options().path("lstrip").asBoolean(),
              added.options().path("rstrip").asBoolean()));
      words.sort(Comparator.comparingInt(word -> -word.text().length()));
    }
  }

  /** Emits the added words, and hands what lies between them to {@code rest}, in order. */
  void split(AlignedText text, Tokens.Builder out, Consumer<AlignedText> rest) {
    int done = 0;
    for (int i = 0; !byFirst.isEmpty() && i < text.length(); i = Math.max(i + 1, done)) {
      for (Word word : byFirst.getOrDefault(text.at(i), List.of())) {
        if (matches(word, text, i)) {
          int from = i;
          int to = i + word.text().length();
          while (word.takesLeft() && from > done && CharacterClasses.isSpace(text.at(from - 1))) {
            from--;
          }
          while (word.takesRight() && to < text.length() && CharacterClasses.isSpace(text.at(to))) {
            to++;
          }
          rest.accept(text.slice(done, from));
          out.startWord();
          out.add(word.id(), text.start(from), text.end(to - 1));
          done = to;
          break;
        }
      }
    }
    rest.accept(text.slice(done, text.length()));
  }

  private static boolean matches(Word word, AlignedText text, int from) {
    int to = from + word.text().length();
    for (int i = from; i < to; i++) {
      if (i == text.length() || text.at(i) != word.text().at(i - from)) {
        return false;
      }
    }
    return !word.whole() || !(inWord(text, from - 1) || inWord(text, to));
  }

  private static boolean inWord(AlignedText text, int i) {
    return i >= 0
        && i < text.length()
        && (Character.isLetterOrDigit(text.at(i)) || text.at(i) == '_');
  }
}
