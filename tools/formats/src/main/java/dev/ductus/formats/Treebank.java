package dev.ductus.formats;

import dev.ductus.BadInputException;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A CoNLL-U file as running text, with its gold sentences and tokens.
 *
 * @param text the sentences, with a blank line between paragraphs
 * @param sentences where they stand in it
 */
public record Treebank(String text, List<Sentence> sentences) {
  private static final String TEXT = "# text = ";

  /** Reads a treebank of English that has Penn tags in its fifth column. */
  public static Treebank read(Path file) {
    StringBuilder text = new StringBuilder();
    List<Sentence> sentences = new ArrayList<>();
    List<Token> tokens = new ArrayList<>();
    int number = 0;
    int start = 0;
    int at = 0;
    for (String line : (TextFile.read(file).text() + "\n\n").lines().toList()) {
      number++;
      if (line.startsWith("# newpar")) {
        text.append("\n\n");
      } else if (line.startsWith(TEXT)) {
        start = text.append(' ').length();
        at = start;
        text.append(line, TEXT.length(), line.length());
      } else if (line.isBlank() && !tokens.isEmpty()) {
        sentences.add(new Sentence(new Span(start, text.length()), tokens));
        tokens.clear();
      } else if (line.matches("\\d+\t.*")) {
        String[] fields = line.split("\t", -1);
        int found = fields.length == 10 ? text.indexOf(fields[1], at) : -1;
        if (found < 0) {
          throw new BadInputException(
              file + ": line " + number + " is not a CoNLL-U token of its '# text' line");
        }
        at = found + fields[1].length();
        tokens.add(token(fields, new Span(found, at), file + ": line " + number));
      }
    }
    if (sentences.isEmpty()) {
      throw new BadInputException(file + ": holds no CoNLL-U sentence");
    }
    return new Treebank(text.toString(), List.copyOf(sentences));
  }

  private static Token token(String[] fields, Span span, String where) {
    Form form =
        switch (fields[4]) {
          case "NNS" -> Form.PLURAL;
          case "VBZ" -> Form.THIRD_PERSON;
          case "VBD" -> Form.PAST;
          case "VBN" -> Form.PAST_PARTICIPLE;
          case "VBG" -> Form.GERUND;
          case "JJR", "RBR" -> Form.COMPARATIVE;
          case "JJS", "RBS" -> Form.SUPERLATIVE;
          default -> Form.BASE;
        };
    String word = fields[1].replaceAll("[‘’]", "'").replaceAll("[“”]", "\"");
    try {
      return new Token(
          span, word, fields[2].toLowerCase(Locale.ROOT), PartOfSpeech.valueOf(fields[3]), form);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(where + " has no universal word class", e);
    }
  }
}
