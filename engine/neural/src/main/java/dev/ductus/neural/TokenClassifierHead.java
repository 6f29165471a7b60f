package dev.ductus.neural;

import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.TokenClassifier;
import dev.ductus.models.graph.EncoderArchitecture;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a model's head for token classification, at each word's first token. */
final class TokenClassifierHead implements TokenClassifier {

  private final Tokenizer tokenizer;
  private final List<String> labels;
  private final Network network;
  private final int margin;
  private final int stride;

  TokenClassifierHead(OnnxModel model, Precision precision) {
    this.tokenizer = model.tokenizer();
    this.labels = model.labels("ForTokenClassification");
    this.network =
        model.isExport()
            ? model.export(
                List.of("logits"),
                precision,
                (sequence, rows) ->
                    Arrays.stream(sequence.picks()).mapToObj(i -> rows[i]).toArray(float[][]::new))
            : model.network(
                ops -> {
                  EncoderArchitecture architecture =
                      model.architecture(EncoderArchitecture.class, "label words");
                  return architecture.tag(ops, ops.pick(architecture.last(ops)), labels.size());
                },
                Adapter.NONE,
                precision);
    int room = model.maxLength() - tokenizer.singleMarkers();
    this.margin = room / 16;
    this.stride = room - 2 * margin;
  }

  @Override
  public List<List<Tag>> tag(List<String> texts) {
    List<Tokens> tokens = texts.stream().map(tokenizer::encode).toList();
    List<Sequence> windows = tokens.stream().flatMap(text -> windows(text).stream()).toList();
    Iterator<float[]> logits = network.rows(windows).stream().flatMap(Arrays::stream).iterator();
    List<List<Tag>> all = new ArrayList<>();
    for (Tokens text : tokens) {
      List<Tag> tags = new ArrayList<>();
      for (int from = 0, to = 1; from < text.size(); from = to++) {
        while (to < text.size() && !text.startsWord(to)) {
          to++;
        }
        float[] shares = OutputVectors.softmax(logits.next());
        int best = OutputVectors.argmax(shares);
        tags.add(new Tag(text.span(from).union(text.span(to - 1)), labels.get(best), shares[best]));
      }
      all.add(List.copyOf(tags));
    }
    return all;
  }

  private List<Sequence> windows(Tokens text) {
    List<Sequence> windows = new ArrayList<>();
    int from = 0;
    for (Tokens run : text.split(stride)) {
      int to = from + run.size();
      int left = Math.max(0, from - margin);
      Sequence window = tokenizer.single(text.slice(left, Math.min(text.size(), to + margin)));
      int shift = window.textStart() - left;
      windows.add(
          window.picking(
              IntStream.range(from, to).filter(text::startsWord).map(i -> i + shift).toArray()));
      from = to;
    }
    return windows;
  }
}
