package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.ductus.Detection;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.formats.SpreadsheetCsv;
import dev.ductus.jobs.figures.Figure;
import dev.ductus.jobs.figures.GridFigure;
import dev.ductus.metrics.measures.Measures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How the candidates' own texts were attributed when each was held out. Immutable.
 *
 * <pre>{@code
 * double right = Attribution.of(kit).withCandidates(corpus).crossValidate(10).accuracy();
 * }</pre>
 */
public final class CrossValidationReport implements IllustratedReport {
  /** A wider matrix would not fit a terminal. */
  private static final int MOST_PRINTED = 12;

  /**
   * A text that was held out.
   *
   * @param name its file or line
   * @param author who wrote it
   * @param detection its warnings, with {@link Findings} as its details
   */
  public record Trial(String name, String author, Detection detection) {
    /** Returns the ranking, the prior and any abstention's reason. */
    public Findings findings() {
      return AuthorshipDetails.findings(detection);
    }

    private Ranking ranking() {
      return Ranking.of(findings());
    }

    private String guess() {
      return ranking().likeliest().map(Ranking.Rank::author).orElse("");
    }

    private boolean isRight() {
      return guess().equals(author);
    }

    private boolean isNamed() {
      return ranking().named().isPresent();
    }
  }

  private record TrialFields(String file, String author, @JsonUnwrapped Ranking ranking) {}

  private record Confusion(List<String> rows, List<String> columns, List<List<Integer>> counts) {}

  private record Fields(
      int folds,
      double accuracy,
      double macroF1,
      long namedRightly,
      long namedWrongly,
      Confusion confusion,
      List<TrialFields> texts,
      List<String> warnings) {}

  private final List<String> candidates;
  private final int folds;
  private final List<Trial> trials;

  CrossValidationReport(List<String> candidates, int folds, List<Trial> trials) {
    this.candidates = candidates;
    this.folds = folds;
    this.trials = List.copyOf(trials);
  }

  /** Returns the texts that were held out, by author. There is at least one. */
  public List<Trial> trials() {
    return trials;
  }

  /** Returns the share of the texts whose writer came first. No answer counts as wrong. */
  public double accuracy() {
    return (double) count(Trial::isRight) / trials.size();
  }

  /** Returns which writers could not be tested, each reason for no answer, and each warning. */
  public List<String> warnings() {
    List<String> tested = tested();
    List<String> untested = candidates.stream().filter(name -> !tested.contains(name)).toList();
    List<String> warnings = new ArrayList<>();
    if (!untested.isEmpty()) {
      warnings.add(
          DisplayText.some(untested, MOST_PRINTED)
              + ": only one source each, so they are candidates but are not tested");
    }
    warnings.addAll(Ranking.warnings(trials.stream().map(Trial::detection).toList(), "texts"));
    return warnings;
  }

  @Override
  public String toJson() {
    return Json.write(
        new Fields(
            folds,
            accuracy(),
            macroF1(),
            count(trial -> trial.isNamed() && trial.isRight()),
            count(trial -> trial.isNamed() && !trial.isRight()),
            confusion(),
            trials.stream().map(t -> new TrialFields(t.name, t.author, t.ranking())).toList(),
            warnings()));
  }

  @Override
  public String toText() {
    Confusion matrix = confusion();
    RankingTable missed = table(trial -> !trial.isRight());
    return summary()
        + "\n"
        + (matrix.columns.size() > MOST_PRINTED
            ? ""
            : "\n"
                + new TextTable(
                        header(matrix),
                        rows(matrix)
                            .map(row -> row.stream().map(String::valueOf).toList())
                            .toList())
                    .toText())
        + (missed.rows().isEmpty() ? "" : "\nMissed:\n" + missed.summary().toText());
  }

  @Override
  public String toHtml() {
    HtmlPage page =
        new HtmlPage("Can the candidates be told apart?", candidates.size() + " candidates");
    page.verdict(summary());
    page.warnings(warnings());
    page.figures(List.of(this::figure));
    table(trial -> !trial.isRight()).summary().addTo(page.section("The texts that were missed"));
    page.note("These figures hold for texts like the corpus's own, in genre and in length.");
    return page.html();
  }

  @Override
  public Exports exports() {
    return Exports.of(this)
        .withText("trials.csv", () -> table(trial -> true).toCsv())
        .withText("confusion.csv", () -> SpreadsheetCsv.of(header(confusion()), rows(confusion())))
        .withFigure("confusion", this::figure);
  }

  private String summary() {
    return format(
        "In %d folds the writer came first for %d of %d texts (%.1f%%, macro F1 %.2f). Above 50%%,"
            + " %d were named rightly and %d wrongly.",
        folds,
        count(Trial::isRight),
        trials.size(),
        100 * accuracy(),
        macroF1(),
        count(trial -> trial.isNamed() && trial.isRight()),
        count(trial -> trial.isNamed() && !trial.isRight()));
  }

  private double macroF1() {
    return Measures.macroF1(
        trials.stream().map(Trial::guess).toList(), trials.stream().map(Trial::author).toList());
  }

  private long count(Predicate<Trial> test) {
    return trials.stream().filter(test).count();
  }

  private List<String> tested() {
    return trials.stream().map(Trial::author).distinct().toList();
  }

  /** The tested writers come first among the columns, so that right answers form the diagonal. */
  private Confusion confusion() {
    List<String> rows = tested();
    List<String> guesses =
        Stream.concat(
                rows.stream(), trials.stream().map(Trial::guess).sorted(Comparator.reverseOrder()))
            .distinct()
            .toList();
    int[][] counts = new int[rows.size()][guesses.size()];
    trials.forEach(trial -> counts[rows.indexOf(trial.author)][guesses.indexOf(trial.guess())]++);
    return new Confusion(
        rows,
        guesses.stream()
            .map(name -> name.isEmpty() ? "(" + Ranking.NO_ANSWER + ")" : name)
            .toList(),
        Arrays.stream(counts).map(Ints::asList).toList());
  }

  private static List<String> header(Confusion matrix) {
    return Stream.concat(Stream.of("writer \\ likeliest"), matrix.columns.stream()).toList();
  }

  private static Stream<List<Object>> rows(Confusion matrix) {
    return Streams.zip(
        matrix.rows.stream(),
        matrix.counts.stream(),
        (name, counts) -> Stream.<Object>concat(Stream.of(name), counts.stream()).toList());
  }

  private RankingTable table(Predicate<Trial> test) {
    return new RankingTable(
        List.of("text", "writer"),
        trials.stream()
            .filter(test)
            .map(trial -> new RankingTable.Row(List.of(trial.name, trial.author), trial.ranking()))
            .toList());
  }

  private Figure figure() {
    Confusion matrix = confusion();
    int[][] counts = matrix.counts.stream().map(Ints::toArray).toArray(int[][]::new);
    return GridFigure.of(
        "Confusion matrix",
        matrix.rows,
        matrix.columns,
        counts,
        row -> Arrays.stream(counts[row]).sum(),
        "A row is a writer's texts, and a column the likeliest candidate. " + summary());
  }
}
