package dev.ductus.evaluation.masking;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Toolkit;
import dev.ductus.formats.PanMasking.Passage;
import dev.ductus.language.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Whether masked passages are sound (they say the same) and sensible (they read as well). */
public final class QualityEvaluation {
  private static final double SAME_MEANING = 0.5;
  private static final double AS_FLUENT = -0.5;

  private QualityEvaluation() {}

  /** Counts changed words in all passages, and judges a random sample of those reworded. */
  public static Map<String, Double> measure(Toolkit kit, List<Passage> passages, int sample) {
    double words = 0;
    double changed = 0;
    List<Passage> reworded = new ArrayList<>();
    for (Passage passage : passages) {
      Multiset<String> before = HashMultiset.create(Words.of(passage.original()));
      Multiset<String> after = HashMultiset.create(Words.of(passage.obfuscation()));
      words += before.size();
      changed +=
          Math.max(before.size(), after.size()) - Multisets.intersection(before, after).size();
      if (!Words.of(passage.original()).equals(Words.of(passage.obfuscation()))) {
        reworded.add(passage);
      }
    }
    Collections.shuffle(reworded, new Random(kit.settings().seed()));
    List<Passage> drawn = reworded.subList(0, Math.min(sample, reworded.size()));
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put("words changed", changed / Math.max(1, words));
    if (!drawn.isEmpty()) {
      measures.put("sound", share(kit.metric("meaning"), drawn, SAME_MEANING));
      measures.put("sensible", share(kit.metric("fluency"), drawn, AS_FLUENT));
    }
    return measures;
  }

  private static double share(Metric metric, List<Passage> passages, double least) {
    return metric
        .scoreAll(
            passages.stream().map(passage -> Document.of(passage.original())).toList(),
            passages.stream().map(passage -> Document.of(passage.obfuscation())).toList())
        .stream()
        .mapToInt(score -> score.asDouble().orElse(Double.NEGATIVE_INFINITY) >= least ? 1 : 0)
        .average()
        .orElseThrow();
  }
}
