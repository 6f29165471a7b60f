package dev.ductus.neural;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.ductus.Embedding;
import dev.ductus.models.Network;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Runs texts of any length through a network that pools, a window at a time. */
record WindowedPooler(Tokenizer tokenizer, Network network, int window) {
  /** Texts go in groups, so that a large corpus never has all its tokens in memory. */
  private static final int GROUP = 4096;

  /** Returns each text's mean over its windows, weighted by their tokens, of {@code each}. */
  List<Embedding> mean(List<String> texts, UnaryOperator<float[]> each) {
    return mean(
        Lists.transform(texts, text -> tokenizer.windows(tokenizer.encode(text), window)),
        tokenizer.singleMarkers(),
        each);
  }

  /** Returns the same for each text of {@code firsts} paired with that of {@code seconds}. */
  List<Embedding> mean(List<String> firsts, List<String> seconds, UnaryOperator<float[]> each) {
    checkArgument(firsts.size() == seconds.size(), "The two sides differ in number");
    return mean(
        Lists.transform(
            IntStream.range(0, firsts.size()).boxed().toList(),
            i ->
                tokenizer.windows(
                    tokenizer.encode(firsts.get(i)), tokenizer.encode(seconds.get(i)), window)),
        tokenizer.pairMarkers(),
        each);
  }

  private List<Embedding> mean(
      List<List<Sequence>> lazy, int markers, UnaryOperator<float[]> each) {
    List<Embedding> means = new ArrayList<>();
    for (List<List<Sequence>> group : Lists.partition(lazy, GROUP)) {
      List<List<Sequence>> windows = List.copyOf(group);
      Iterator<float[]> outputs =
          network.run(windows.stream().flatMap(List::stream).toList()).iterator();
      for (List<Sequence> text : windows) {
        List<Embedding> parts = new ArrayList<>();
        for (Sequence part : text) {
          int tokens = part.length() - markers;
          parts.add(Embedding.of(each.apply(outputs.next()), tokens));
        }
        means.add(Embedding.pool(parts));
      }
    }
    return means;
  }
}
