package dev.ductus.neural;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.models.Network;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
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
    return mean("", texts, each);
  }

  /** Returns the same with a prompt at the start of each window, which adds no weight. */
  List<Embedding> mean(String prompt, List<String> texts, UnaryOperator<float[]> each) {
    // The prompt's last space may be part of the text's first token.
    int lead = tokenizer.encode(prompt.stripTrailing()).size();
    if (lead > 0 && lead + tokenizer.singleMarkers() >= window) {
      throw new BadInputException("The model's default prompt leaves no room for a text");
    }
    return mean(
        Lists.transform(texts, text -> windows(tokenizer.encode(prompt + text), lead)),
        tokenizer.singleMarkers() + lead,
        each);
  }

  /** Cuts tokens into windows that each start with the first {@code lead}. */
  private List<Sequence> windows(Tokens all, int lead) {
    Tokens prompt = all.head(lead);
    return all
        .slice(prompt.size(), all.size())
        .split(window - tokenizer.singleMarkers() - lead)
        .stream()
        .map(part -> tokenizer.single(lead == 0 ? part : join(prompt, part)))
        .toList();
  }

  private static Tokens join(Tokens first, Tokens second) {
    Tokens.Builder joined = new Tokens.Builder();
    for (Tokens part : List.of(first, second)) {
      for (int i = 0; i < part.size(); i++) {
        joined.add(part.id(i), part.span(i).start(), part.span(i).end());
      }
    }
    return joined.build();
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
          int tokens = Math.max(0, part.length() - markers);
          parts.add(Embedding.of(each.apply(outputs.next()), tokens));
        }
        means.add(Embedding.pool(parts));
      }
    }
    return means;
  }
}
