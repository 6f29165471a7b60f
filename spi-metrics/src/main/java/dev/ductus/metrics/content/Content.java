package dev.ductus.metrics.content;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Score;
import dev.ductus.models.BatchMetric;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.spi.Context;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Embeds both sides in one batch, where a text that recurs is computed once. */
record Content(Context context, String model, Precision precision) implements BatchMetric {

  @Override
  public List<Score> scoreAll(List<Document> before, List<Document> after) {
    List<String> texts =
        Stream.concat(before.stream(), after.stream()).map(Document::text).toList();
    List<Embedding> all = Model.load(context, model).encoder(precision).encode(texts);
    return IntStream.range(0, before.size())
        .mapToObj(i -> compare(all.get(i), all.get(before.size() + i)))
        .toList();
  }

  private static Score compare(Embedding before, Embedding after) {
    return before.evidence() == 0 || after.evidence() == 0
        ? Score.abstain("One of the texts is empty")
        : Score.of(before.cosine(after));
  }
}
