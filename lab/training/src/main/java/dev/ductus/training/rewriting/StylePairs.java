package dev.ductus.training.rewriting;

import static dev.ductus.models.RewriteTask.FORMAL;
import static dev.ductus.models.RewriteTask.INFORMAL;
import static dev.ductus.models.RewriteTask.NEGATIVE;
import static dev.ductus.models.RewriteTask.POSITIVE;

import com.google.common.base.Splitter;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.language.BundledResource;
import dev.ductus.models.RewriteTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The pairs that the T5 writer of styles learns. */
public enum StylePairs {
  /** Rude sentences and civil ones, some of them from ParaDetox. */
  CIVIL,
  /** Casual sentences and formal ones. */
  FORMALITY,
  /** Blame and praise. */
  POLARITY;

  /** Returns the pairs as the writer reads them, each source opening with its target style. */
  public List<RewritePair> make(StyleCorpora corpora, Operators kit) {
    List<RewriteExample> examples = written(kit.settings().seed());
    if (this == CIVIL) {
      examples.addAll(CivilPairs.sample(corpora, kit));
    }
    List<RewritePair> pairs = new ArrayList<>();
    for (RewriteExample example : examples) {
      RewriteTask task = example.task();
      pairs.add(
          new RewritePair(task.prompt(example.source()), task.spell(example.targets().get(0))));
    }
    return pairs.stream().distinct().toList();
  }

  /**
   * Returns the model-written examples: this style's tables, and its part of the chat rewriter's.
   */
  public List<RewriteExample> written(long seed) {
    List<RewriteExample> examples = new ArrayList<>();
    switch (this) {
      case CIVIL -> {
        read("civil-social", RewriteTask.CIVIL, RewriteTask.CIVIL, examples);
        read("civil-comments", RewriteTask.CIVIL, RewriteTask.CIVIL, examples);
      }
      case FORMALITY -> {
        read("formal-answers", FORMAL, INFORMAL, examples);
        read("formal-chat", FORMAL, INFORMAL, examples);
        read("informal-news", INFORMAL, FORMAL, examples);
        read("informal-mail", INFORMAL, FORMAL, examples);
      }
      case POLARITY -> {
        read("positive-venues", POSITIVE, NEGATIVE, examples);
        read("positive-products", POSITIVE, NEGATIVE, examples);
        read("positive-plain", POSITIVE, NEGATIVE, examples);
        read("negative-reviews", NEGATIVE, POSITIVE, examples);
      }
    }
    Set<RewriteTask> tasks = Set.copyOf(examples.stream().map(RewriteExample::task).toList());
    WrittenExamples.all(seed).stream().filter(e -> tasks.contains(e.task())).forEach(examples::add);
    return examples;
  }

  /**
   * Reads a source and a target from each line. A third field says that the reverse is good too.
   */
  private static void read(
      String table, RewriteTask task, RewriteTask reverse, List<RewriteExample> examples) {
    for (String line : BundledResource.lines(StylePairs.class, "styles/" + table + ".tsv")) {
      List<String> fields = Splitter.on('\t').splitToList(line);
      examples.add(new RewriteExample(task, "", fields.get(0), List.of(fields.get(1))));
      if (fields.size() > 2) {
        examples.add(new RewriteExample(reverse, "", fields.get(1), List.of(fields.get(0))));
      }
    }
  }
}
