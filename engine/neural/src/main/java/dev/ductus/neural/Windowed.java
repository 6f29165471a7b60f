package dev.ductus.neural;

import com.google.common.collect.Lists;
import dev.ductus.Embedding;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.neural.tokenizer.Tokenizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** Runs texts of any length through a network that pools, a window at a time. */
record Windowed(Tokenizer tokenizer, Network network, int window) {
  /** Texts go in groups, so that a large corpus never has all its tokens in memory. */
  private static final int GROUP = 4096;

  /** Returns each text's mean over its windows, weighted by their tokens, of {@code each}. */
  List<Embedding> mean(List<String> texts, UnaryOperator<float[]> each) {
    List<Embedding> means = new ArrayList<>();
    for (List<String> group : Lists.partition(texts, GROUP)) {
      List<List<Sequence>> windows =
          group.stream().map(text -> tokenizer.windows(tokenizer.encode(text), window)).toList();
      Iterator<float[]> outputs =
          network.run(windows.stream().flatMap(List::stream).toList()).iterator();
      for (List<Sequence> text : windows) {
        List<Embedding> parts = new ArrayList<>();
        for (Sequence part : text) {
          int tokens = part.length() - tokenizer.singleMarkers();
          parts.add(Embedding.of(each.apply(outputs.next()), tokens));
        }
        means.add(Embedding.pool(parts));
      }
    }
    return means;
  }
}
