package dev.ductus.evaluation.paraphrase;

import com.google.common.primitives.Booleans;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Metric.Explanation;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.metrics.en.meaning.DriftTagger;
import dev.ductus.metrics.measures.Measures;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** How well a metric tells faithful drafts from those that drift, at a threshold of 0.5. */
public final class FidelityEvaluation {
  private static final double ENTAILED = 0.9;

  private record Judged(LabelledDraft draft, Explanation answer) {
    double score() {
      return answer.score().asDouble().orElse(0);
    }

    boolean passes() {
      return score() >= 0.5;
    }

    boolean locatesAFault() {
      return overlap(answer.lost(), draft.source().faults())
          || overlap(answer.doubtful(), draft.draft().faults());
    }
  }

  private FidelityEvaluation() {}

  /** Returns the drafts that an NLI model finds entailed both ways, which are the hard ones. */
  public static List<LabelledDraft> acceptedByNli(Toolkit kit, List<LabelledDraft> drafts) {
    TextClassifier nli = TextClassifier.load(kit, DriftTagger.BASE, Precision.FULL);
    int entailment = nli.labels().indexOf("entailment");
    List<String> sources = drafts.stream().map(d -> d.source().text()).toList();
    List<String> rewrites = drafts.stream().map(d -> d.draft().text()).toList();
    List<float[]> forth = nli.classifyPairs(sources, rewrites);
    List<float[]> back = nli.classifyPairs(rewrites, sources);
    return IntStream.range(0, drafts.size())
        .filter(i -> Math.min(forth.get(i)[entailment], back.get(i)[entailment]) > ENTAILED)
        .mapToObj(drafts::get)
        .toList();
  }

  /** Scores the drafts. An abstention counts as a stop. */
  public static Map<String, Double> measure(Metric metric, List<LabelledDraft> drafts) {
    if (drafts.stream().map(LabelledDraft::faithful).distinct().count() < 2) {
      throw new BadInputException("It takes a faithful draft, and one that drifts");
    }
    List<Explanation> answers =
        metric.explainAll(
            drafts.stream().map(d -> Document.of(d.source().text())).toList(),
            drafts.stream().map(d -> Document.of(d.draft().text())).toList());
    List<Judged> all =
        IntStream.range(0, drafts.size())
            .mapToObj(i -> new Judged(drafts.get(i), answers.get(i)))
            .toList();
    Predicate<Judged> faithful = judged -> judged.draft().faithful();
    Predicate<Judged> stopped = judged -> !judged.passes();
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put("texts", (double) all.size());
    measures.put("faithful", share(all, judged -> true, faithful));
    measures.put(
        "AUC",
        Measures.auc(
            all.stream().mapToDouble(Judged::score).toArray(),
            Booleans.toArray(drafts.stream().map(LabelledDraft::faithful).toList())));
    measures.put("drift stopped", share(all, faithful.negate(), stopped));
    measures.put("faithful passed", share(all, faithful, Judged::passes));
    measures.put("located", share(all, faithful.negate().and(stopped), Judged::locatesAFault));
    return measures;
  }

  private static double share(List<Judged> all, Predicate<Judged> among, Predicate<Judged> test) {
    return all.stream().filter(among).mapToInt(j -> test.test(j) ? 1 : 0).average().orElse(0);
  }

  private static boolean overlap(List<Span> found, List<Span> marked) {
    return found.stream().anyMatch(span -> marked.stream().anyMatch(span::overlaps));
  }
}
