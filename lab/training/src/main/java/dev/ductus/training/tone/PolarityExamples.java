package dev.ductus.training.tone;

import dev.ductus.Operators;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.language.en.tone.SentimentLexicon;
import dev.ductus.models.RewriteTask;
import dev.ductus.training.rewriting.RewriteExample;
import dev.ductus.training.rewriting.StylePairs;
import dev.ductus.training.rewriting.WrittenExamples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Gathers what {@code polarity} learns from. The two sides of a written pair share all but their
 * judgement, so a model cannot tell them apart by their subject.
 */
final class PolarityExamples {
  private static final float NEUTRAL = 0.5f;
  private static final int NEUTRAL_PROSE = 1500;
  private static final int LONGEST = 120;

  private PolarityExamples() {}

  /**
   * Returns sentences in lower case, with 1 for praise, 0 for blame and a half for a plain fact.
   */
  static Map<String, Float> gather(Operators kit) {
    long seed = kit.settings().seed();
    Map<String, Float> shares = new LinkedHashMap<>();
    for (RewriteExample pair : StylePairs.POLARITY.written(seed)) {
      String target = pair.targets().get(0);
      float share = pair.task() == RewriteTask.POSITIVE ? 1 : 0;
      shares.put(Detokenizer.lower(pair.source()), 1 - share);
      shares.put(Detokenizer.lower(target), target.equals(pair.source()) ? NEUTRAL : share);
    }
    List<RewriteExample> prose = new ArrayList<>(WrittenExamples.all(seed));
    Collections.shuffle(prose, new Random(seed));
    prose.stream()
        .filter(example -> example.task() == RewriteTask.PARAPHRASE)
        .map(example -> Detokenizer.lower(example.source()))
        .filter(text -> text.length() <= LONGEST && SentimentLexicon.of(kit).find(text).isEmpty())
        .limit(NEUTRAL_PROSE)
        .forEach(text -> shares.put(text, NEUTRAL));
    return shares;
  }
}
