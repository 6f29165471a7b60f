package dev.ductus.evaluation.paraphrase;

import com.github.difflib.DiffUtils;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Proposal;
import dev.ductus.Score;
import dev.ductus.Transformer;
import dev.ductus.language.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How many sentences a transformer paraphrases so that they pass a guard, with a quarter of their
 * words changed.
 *
 * @param rewrites one for each sentence
 */
public record ParaphraseTrial(List<Rewrite> rewrites) {
  private static final double LEAST_CHANGE = 0.25;
  private static final double PASS = 0.5;

  /** What became of a sentence, and the guard's score for it. */
  public record Rewrite(String source, String text, double fidelity) {
    /** Returns the share of the longer text's words that the two do not have in the same order. */
    public double change() {
      List<String> before = Words.of(source);
      List<String> after = Words.of(text);
      int lost =
          DiffUtils.diff(before, after).getDeltas().stream()
              .mapToInt(d -> d.getSource().size())
              .sum();
      int longer = Math.max(before.size(), after.size());
      return longer == 0 ? 0 : 1 - (before.size() - lost) / (double) longer;
    }
  }

  /** Rewrites and scores the sentences. */
  public static ParaphraseTrial run(Transformer method, Metric guard, List<String> sentences) {
    List<Document> before = sentences.stream().map(Document::of).toList();
    List<Proposal> proposals = method.proposeAll(before);
    List<Document> after =
        IntStream.range(0, before.size())
            .mapToObj(i -> before.get(i).apply(proposals.get(i).edits()))
            .toList();
    List<Score> scores = guard.scoreAll(before, after);
    return new ParaphraseTrial(
        IntStream.range(0, before.size())
            .mapToObj(
                i ->
                    new Rewrite(
                        sentences.get(i), after.get(i).text(), scores.get(i).asDouble().orElse(0)))
            .toList());
  }

  /** Returns the rewrites that pass and differ from their sources. */
  public List<Rewrite> changed() {
    return rewrites.stream()
        .filter(rewrite -> rewrite.fidelity() >= PASS && !rewrite.text().equals(rewrite.source()))
        .toList();
  }

  /** Returns the shares of the sentences changed at all, and covered: changed by a quarter. */
  public Map<String, Double> measures() {
    List<Rewrite> changed = changed();
    double all = rewrites.size();
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put("texts", all);
    measures.put("changed", changed.size() / all);
    measures.put("covered", changed.stream().filter(r -> r.change() >= LEAST_CHANGE).count() / all);
    measures.put("words changed", changed.stream().mapToDouble(Rewrite::change).sum() / all);
    return measures;
  }
}
