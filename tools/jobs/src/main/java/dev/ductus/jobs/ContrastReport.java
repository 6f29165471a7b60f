package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import com.google.common.collect.Lists;
import dev.ductus.detectors.style.counts.WordContrast;
import dev.ductus.formats.SpreadsheetCsv;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jsoup.nodes.Element;

/**
 * The words that tell two corpora apart. Immutable.
 *
 * <pre>{@code
 * ContrastReport.Word mostPreferred = report.words().get(0);
 * }</pre>
 */
public final class ContrastReport implements IllustratedReport {
  /**
   * A word in both corpora. Each measure is positive if the first prefers it.
   *
   * @param word the word, or other feature
   * @param zeta Craig's Zeta: the share of the first corpus's segments that hold it, less the
   *     second's
   * @param ederZeta that difference over the sum of the shares
   * @param logLikelihood Rayson and Garside's keyness, from its counts in the whole texts
   * @param logRatio the binary log of the ratio of its rates, for which a count of 0 is one half
   * @param firstCount its occurrences in the first corpus
   * @param secondCount those in the second
   * @param firstShare the share of the first corpus's segments that hold it
   * @param secondShare that of the second's
   */
  public record Word(
      String word,
      double zeta,
      double ederZeta,
      double logLikelihood,
      double logRatio,
      long firstCount,
      long secondCount,
      double firstShare,
      double secondShare) {
    private static Word of(WordContrast.Word w) {
      return new Word(
          w.word(),
          w.zeta(),
          w.ederZeta(),
          w.logLikelihood(),
          w.logRatio(),
          w.first().count(),
          w.second().count(),
          w.first().share(),
          w.second().share());
    }

    private List<Object> cells() {
      return List.of(
          word,
          zeta,
          ederZeta,
          logLikelihood,
          logRatio,
          firstCount,
          secondCount,
          firstShare,
          secondShare);
    }
  }

  private record CorpusFields(
      String name, int texts, long words, int segments, List<Word> byZeta, List<Word> byKeyness) {}

  private record Fields(
      CorpusFields first,
      CorpusFields second,
      int segment,
      List<Concordance> concordances,
      List<String> warnings) {}

  private final ContrastAnalysis analysis;
  private final List<Concordance> concordances;
  private final Reading reading;

  ContrastReport(ContrastAnalysis analysis, List<Concordance> concordances, Reading reading) {
    this.analysis = analysis;
    this.concordances = concordances;
    this.reading = reading;
  }

  /** Returns every word of either corpus, from the highest Zeta to the lowest. */
  public List<Word> words() {
    return analysis.contrast().words().stream().map(Word::of).toList();
  }

  /** Returns the files that were read, and the warnings. */
  public Reading reading() {
    return reading;
  }

  @Override
  public String toJson() {
    return Json.write(
        new Fields(corpus(0), corpus(1), analysis.segment(), concordances, reading.warnings()));
  }

  /** Returns the concordances if any were asked for, and otherwise the lists of words. */
  @Override
  public String toText() {
    StringBuilder out = new StringBuilder(DisplayText.printable(analysis.design()) + "\n");
    Map<String, TextTable> tables = concordances.isEmpty() ? lists() : new LinkedHashMap<>();
    concordances.forEach(lines -> tables.put(lines.heading(), lines.table()));
    tables.forEach(
        (heading, table) ->
            out.append("\n" + DisplayText.printable(heading) + "\n" + table.toText()));
    return out.toString();
  }

  @Override
  public String toHtml() {
    HtmlPage page = new HtmlPage("What tells two corpora apart", analysis.design());
    page.warnings(reading.warnings());
    page.figures(List.of(analysis::zetaFigure, analysis::keynessFigure, analysis::markersFigure));
    lists().forEach((heading, table) -> table.addTo(page.section(heading)));
    for (Concordance concordance : concordances) {
      Element section = page.section(concordance.heading());
      new TextTable(
              List.of("text", "", "", ""),
              Lists.transform(
                  concordance.lines(),
                  line ->
                      List.of(
                          line.corpus() + ": " + line.text(),
                          line.left(),
                          line.match(),
                          line.right())))
          .addTo(section)
          .addClass("concordance");
    }
    page.note(
        "Zeta favours words that are spread through a corpus. Keyness counts every use, so one text"
            + " can make a word key. Both follow the subject as well as the writer.");
    return page.html();
  }

  @Override
  public Exports exports() {
    Exports all =
        Exports.of(this)
            .withText("words.csv", this::wordsCsv)
            .withText("markers.csv", this::markersCsv)
            .withFigure("zeta", analysis::zetaFigure)
            .withFigure("keyness", analysis::keynessFigure)
            .withFigure("markers", analysis::markersFigure);
    return concordances.isEmpty() ? all : all.withText("concordance.csv", this::concordanceCsv);
  }

  private CorpusFields corpus(int number) {
    ContrastAnalysis.Side side = analysis.sides().get(number);
    return new CorpusFields(
        side.name(),
        side.texts().size(),
        side.words(),
        side.segments().size(),
        top(number, WordContrast.Word::zeta),
        top(number, WordContrast.Word::logLikelihood));
  }

  private List<Word> top(int side, ToDoubleFunction<WordContrast.Word> measure) {
    return Lists.transform(analysis.preferred(side, measure, analysis.top()), Word::of);
  }

  private Map<String, TextTable> lists() {
    Map<String, TextTable> tables = new LinkedHashMap<>();
    for (int side = 0; side < 2; side++) {
      tables.put(
          "Preferred by " + analysis.name(side) + ", by Zeta",
          table(top(side, WordContrast.Word::zeta)));
    }
    for (int side = 0; side < 2; side++) {
      tables.put(
          "Key in " + analysis.name(side), table(top(side, WordContrast.Word::logLikelihood)));
    }
    return tables;
  }

  private TextTable table(List<Word> words) {
    String first = analysis.name(0);
    String second = analysis.name(1);
    return new TextTable(
        List.of("word", "Zeta", "keyness", "log ratio", first, "segments", second, "segments"),
        Lists.transform(
            words,
            w ->
                List.of(
                    w.word,
                    format("%+.3f", w.zeta),
                    format("%+.1f", w.logLikelihood),
                    format("%+.2f", w.logRatio),
                    format("%,d", w.firstCount),
                    format("%.0f%%", 100 * w.firstShare),
                    format("%,d", w.secondCount),
                    format("%.0f%%", 100 * w.secondShare))));
  }

  private String wordsCsv() {
    return SpreadsheetCsv.of(
        List.of(
            "word",
            "zeta",
            "ederZeta",
            "logLikelihood",
            "logRatio",
            "firstCount",
            "secondCount",
            "firstShare",
            "secondShare"),
        words().stream().map(Word::cells));
  }

  private String markersCsv() {
    return SpreadsheetCsv.of(
        List.of("corpus", "segment", "first", "second"),
        analysis.places().stream()
            .map(p -> List.of(p.corpus(), p.segment(), p.first(), p.second())));
  }

  private String concordanceCsv() {
    return SpreadsheetCsv.of(
        List.of("corpus", "text", "position", "left", "match", "right"),
        concordances.stream()
            .flatMap(concordance -> concordance.lines().stream())
            .map(l -> List.of(l.corpus(), l.text(), l.position(), l.left(), l.match(), l.right())));
  }
}
