package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import dev.ductus.formats.SpreadsheetCsv;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Rankings of the same candidates, a row for each text or window.
 *
 * @param headings those of the columns that say what a row is about
 */
record RankingTable(List<String> headings, List<Row> rows) {
  record Row(List<?> keys, Ranking ranking) {}

  /** Returns every candidate, in the order of the alphabet. */
  List<String> authors() {
    return rows.stream()
        .flatMap(row -> row.ranking.candidates().stream())
        .map(Ranking.Rank::author)
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns in the same order the few candidates whose probabilities reach highest. */
  List<String> leaders(int count) {
    return authors().stream()
        .sorted(
            Comparator.comparingDouble(
                author -> -probabilities(author).filter(p -> !Double.isNaN(p)).max().orElse(0)))
        .limit(count)
        .sorted()
        .toList();
  }

  DoubleStream probabilities(String author) {
    return rows.stream().mapToDouble(row -> row.ranking.probability(author));
  }

  /** Returns every probability. A row with no answer has empty cells. */
  String toCsv() {
    List<String> authors = authors();
    List<String> header = new ArrayList<>(headings);
    header.addAll(List.of("answer", "likeliest"));
    header.addAll(authors);
    header.add(Ranking.NONE);
    return SpreadsheetCsv.of(
        header,
        rows.stream()
            .map(
                row -> {
                  List<Object> cells = new ArrayList<>(row.keys);
                  cells.add(row.ranking.verdict());
                  cells.add(row.ranking.likeliest().map(Ranking.Rank::author).orElse(""));
                  DoubleStream.concat(
                          authors.stream().mapToDouble(row.ranking::probability),
                          DoubleStream.of(row.ranking.otherProbability()))
                      .forEach(p -> cells.add(Double.isNaN(p) ? "" : p));
                  return cells;
                }));
  }

  /** Returns each row's answer and best two candidates, for a person. */
  TextTable summary() {
    return new TextTable(
        Stream.concat(headings.stream(), Stream.of("answer", "likeliest", "next", Ranking.NONE))
            .toList(),
        rows.stream()
            .map(
                row ->
                    Stream.concat(row.keys.stream().map(String::valueOf), cells(row.ranking))
                        .toList())
            .toList());
  }

  private static Stream<String> cells(Ranking ranking) {
    return ranking.abstained()
        ? Stream.of(ranking.verdict(), "", "", "")
        : Stream.of(
            ranking.verdict(),
            place(ranking, 0),
            place(ranking, 1),
            HtmlPage.percent(ranking.noneProbability()));
  }

  private static String place(Ranking ranking, int place) {
    return ranking.candidates().stream()
        .skip(place)
        .findFirst()
        .map(rank -> format("%s %.1f%%", rank.author(), 100 * rank.probability()))
        .orElse("");
  }
}
