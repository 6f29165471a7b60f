package dev.ductus.neural;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Architecture;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokens;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A text gets the same bits alone and in company, whatever its length and the threads. */
class BatchIndependenceTest {
  private static final String TEXT = "The river rose, and we moved the boats. ".repeat(8);

  private static <T> void assertSameBits(List<T> items, Function<List<T>, List<?>> run) {
    Object[] alone = items.stream().map(item -> run.apply(List.of(item)).get(0)).toArray();
    assertThat(run.apply(items).toArray()).isEqualTo(alone);
  }

  @ParameterizedTest
  @CsvSource({
    "bert, FULL, 1", "bert, INT8, 3", "roberta, FULL, 2", "distilbert, INT8, 1", "mpnet, FULL, 3",
    "deberta, FULL, 1", "deberta, INT8, 2", "t5, FULL, 1", "t5, INT8, 3", "bert, HALF, 1",
    "deberta-v2, INT8, 2"
  })
  void statesAndTheirPools(String kind, Precision precision, int threads) {
    String folder = Oracle.FOLDER.resolve(kind).toString();
    try (Model model = Model.open(folder, Oracle.ONLINE.withThreads(threads))) {
      Architecture base = model.architecture();
      Tokens tokens = model.tokenizer().encode(TEXT);
      List<Sequence> sequences =
          IntStream.range(0, 40)
              .mapToObj(n -> model.tokenizer().single(tokens.head(n)).picking(0))
              .toList();
      Blueprint pools =
          ops ->
              ops.concat(
                  List.of(
                      ops.pool(base.last(ops), Pooling.MEAN),
                      ops.pool(base.last(ops), Pooling.MAX),
                      ops.pick(base.last(ops))));
      for (Blueprint blueprint :
          List.of(base::last, ops -> ops.normalize(pools.build(ops)), pools)) {
        assertSameBits(sequences, model.network(blueprint, Adapter.NONE, precision)::rows);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"FULL", "INT8"})
  void beamsAndScoresOfFlanT5(Precision precision) {
    List<String> sources =
        IntStream.of(0, 3, 9, 15, 19, 28, 39, 49, 68).mapToObj(n -> TEXT.substring(0, n)).toList();
    try (Model model = Model.open("google/flan-t5-small", Oracle.ONLINE.withThreads(2))) {
      Generator generator = model.generator(Adapter.NONE, precision);
      assertSameBits(
          sources,
          some -> generator.score(some, Collections.nCopies(some.size(), List.of("It rained."))));
      assertSameBits(sources.subList(1, 5), some -> generator.generate(some, 2));
    }
  }
}
