package dev.ductus;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a phrase as a reader would, whatever its typography. */
final class PhraseFinder {
  private static final String WORD = "[\\p{L}\\p{N}&&[^\\p{IsIdeographic}]]";
  private static final Pattern WORD_CHARACTER = Pattern.compile(WORD);

  private PhraseFinder() {}

  static List<Span> find(String phrase, String text) {
    String visible = phrase.replaceAll("\\p{Cf}", "").replaceAll("(?U)\\s+", " ").strip();
    if (visible.isEmpty()) {
      throw new BadInputException("A protected phrase must not be blank");
    }
    List<String> characters = visible.codePoints().mapToObj(Character::toString).toList();
    List<String> atoms = characters.stream().map(PhraseFinder::atom).toList();
    String regex =
        (isWord(characters.get(0)) ? "(?<!" + WORD + ")" : "")
            + String.join("\\p{Cf}*+", atoms)
            + (isWord(characters.get(characters.size() - 1)) ? "(?!" + WORD + ")" : "");
    Matcher matcher = Pattern.compile("(?iU)" + regex).matcher(text);
    List<Span> found = new ArrayList<>();
    for (int from = 0; matcher.find(from); from = matcher.start() + 1) {
      found.add(new Span(matcher.start(), matcher.end()));
    }
    return found;
  }

  private static boolean isWord(String character) {
    return WORD_CHARACTER.matcher(character).matches();
  }

  private static String atom(String character) {
    return switch (character) {
      case " " -> "\\s[\\s\\p{Cf}]*+";
      case "'", "’" -> "['’]";
      default -> Pattern.quote(character);
    };
  }
}
