package dev.ductus.models;

import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Score;
import java.util.List;

/** A metric that works on batches, and loads its models even for an empty one. */
public interface BatchMetric extends Metric {
  @Override
  List<Score> scoreAll(List<Document> before, List<Document> after);

  @Override
  default Score score(Document before, Document after) {
    return scoreAll(List.of(before), List.of(after)).get(0);
  }

  @Override
  default void preload() {
    scoreAll(List.of(), List.of());
  }
}
