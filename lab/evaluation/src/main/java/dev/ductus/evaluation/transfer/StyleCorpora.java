package dev.ductus.evaluation.transfer;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import dev.ductus.BadInputException;
import dev.ductus.formats.TextFile;
import dev.ductus.language.Words;
import dev.ductus.language.en.tone.Detokenizer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The public sets of style transfer, each in a subfolder of one folder, as they are published. Each
 * method throws {@link BadInputException} if its file is absent or malformed.
 *
 * @param folder holds {@code paradetox}, {@code jigsaw}, {@code pavlick-formality} and so on
 */
public record StyleCorpora(Path folder) {
  /**
   * A sentence and its rating.
   *
   * @param text the sentence, with natural spacing
   * @param value its rating or class
   */
  public record Rated(String text, double value) {
    /** Returns whether it is in the tenth of the sentences that no model here is fitted to. */
    public boolean isHeldOut() {
      return Math.floorMod(text.hashCode(), 10) == 0;
    }
  }

  /** Returns Jigsaw's development sentences and ParaDetox's, rated 1 if toxic and otherwise 0. */
  public List<Rated> toxicity() {
    List<Rated> all = new ArrayList<>(lines("jigsaw/dev.toxic.txt", 1, 1));
    all.addAll(lines("jigsaw/dev.neutral.txt", 0, 1));
    for (List<String> row : paradetox()) {
      all.add(new Rated(Detokenizer.natural(row.get(0)), 1));
      all.add(new Rated(Detokenizer.natural(row.get(1)), 0));
    }
    return all;
  }

  /** Returns Jigsaw's toxic or neutral development sentences. */
  public List<String> comments(boolean toxic) {
    return TextFile.read(folder.resolve("jigsaw/dev." + (toxic ? "toxic" : "neutral") + ".txt"))
        .lines();
  }

  /** Returns ParaDetox's rows: a toxic sentence, then one to three civil rewrites. */
  public List<List<String>> paradetox() {
    return rows("paradetox/paradetox.tsv", 1).stream()
        .skip(1)
        .map(
            row ->
                row.stream().filter(field -> !field.isBlank()).map(StyleCorpora::unquote).toList())
        .filter(row -> row.size() > 1)
        .toList();
  }

  /** Returns Pavlick and Tetreault's sentences, rated from -3 for informal to 3 for formal. */
  public List<Rated> formality() {
    List<Rated> all = new ArrayList<>();
    for (String genre : List.of("answers", "blog", "email", "news")) {
      all.addAll(rated("pavlick-formality/" + genre + ".tsv", 0, 3));
    }
    return all;
  }

  /** Returns CoLA's training sentences, rated 1 if they are acceptable and otherwise 0. */
  List<Rated> acceptability() {
    return rated("cola/in_domain_train.tsv", 1, 3);
  }

  /** Returns every {@code stride}th line of a file, all with one rating. */
  List<Rated> lines(String file, double value, int stride) {
    List<String> lines = TextFile.read(folder.resolve(file)).lines();
    return IntStream.iterate(0, i -> i < lines.size(), i -> i + stride)
        .mapToObj(i -> new Rated(Detokenizer.natural(lines.get(i)), value))
        .toList();
  }

  /**
   * Returns the sentences that are to be rewritten in a style. No model here was fitted to them.
   */
  public List<String> testSet(StyleJudge target) {
    Stream<Rated> set =
        switch (target) {
          case CIVIL -> lines("textdetox/dev.toxic.txt", 1, 1).stream();
          case POSITIVE -> lines("yelp/test.neg.txt", 0, 1).stream();
          case NEGATIVE -> lines("yelp/test.pos.txt", 1, 1).stream();
          case FORMAL, INFORMAL ->
              formality().stream()
                  .filter(
                      r -> r.isHeldOut() && r.value() * (target == StyleJudge.FORMAL ? -1 : 1) >= 1)
                  .filter(r -> Words.spans(r.text()).size() >= 5)
                  .sorted(Comparator.comparingInt(r -> r.text().hashCode() % 1009));
        };
    return set.map(Rated::text).toList();
  }

  private List<Rated> rated(String file, int valueColumn, int textColumn) {
    List<Rated> all = new ArrayList<>();
    for (List<String> row : rows(file, textColumn + 1)) {
      Double value = Doubles.tryParse(row.get(valueColumn));
      if (value == null) {
        throw new BadInputException(
            "%s: row %d has no rating".formatted(folder.resolve(file), all.size() + 1));
      }
      all.add(new Rated(Detokenizer.natural(row.get(textColumn)), value));
    }
    return all;
  }

  private List<List<String>> rows(String file, int columns) {
    List<List<String>> rows =
        TextFile.read(folder.resolve(file)).lines().stream()
            .filter(line -> !line.isBlank())
            .map(Splitter.on('\t')::splitToList)
            .toList();
    if (rows.stream().anyMatch(row -> row.size() < columns)) {
      throw new BadInputException(
          "%s: a row has under %d columns".formatted(folder.resolve(file), columns));
    }
    return rows;
  }

  private static String unquote(String field) {
    boolean quoted = field.length() > 1 && field.startsWith("\"") && field.endsWith("\"");
    return quoted ? field.substring(1, field.length() - 1).replace("\"\"", "\"") : field;
  }
}
