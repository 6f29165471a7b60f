package dev.ductus.metrics.content;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Metric;
import dev.ductus.Score;
import dev.ductus.internal.Neural;
import dev.ductus.neural.Precision;
import dev.ductus.neural.SentenceEncoder;
import dev.ductus.spi.Context;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Embeds both sides in one batch, where a text that recurs is computed once. */
record Content(Context context, String model, String precision) implements Metric {
  @Override
  public void preload() {
    embed(List.of());
  }

  @Override
  public Score score(Document before, Document after) {
    return scoreAll(List.of(before), List.of(after)).get(0);
  }

  @Override
  public List<Score> scoreAll(List<Document> before, List<Document> after) {
    List<Embedding> all =
        embed(Stream.concat(before.stream(), after.stream()).map(Document::text).toList());
    return IntStream.range(0, before.size())
        .mapToObj(i -> compare(all.get(i), all.get(before.size() + i)))
        .toList();
  }

  private static Score compare(Embedding before, Embedding after) {
    return before.evidence() == 0 || after.evidence() == 0
        ? Score.abstain("One of the texts is empty")
        : Score.of(before.cosine(after));
  }

  private List<Embedding> embed(List<String> texts) {
    return Neural.require(
        "content",
        () -> SentenceEncoder.load(context, model, Precision.valueOf(precision)).encode(texts));
  }
}
