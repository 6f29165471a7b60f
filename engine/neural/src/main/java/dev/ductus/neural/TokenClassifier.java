package dev.ductus.neural;

import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.neural.graph.Architecture;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.neural.tokenizer.Tokenizer;
import dev.ductus.neural.tokenizer.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Labels each word of a text, as a recogniser of names does. It is thread-safe, and lasts until its
 * model closes.
 */
public final class TokenClassifier {
  /**
   * A word, as the model's tokenizer splits them, with the likeliest label of its first token.
   *
   * @param span where it is in the text
   * @param label the label, such as {@code B-PER}
   * @param probability the label's probability
   */
  public record Tag(Span span, String label, double probability) {}

  private final Tokenizer tokenizer;
  private final List<String> labels;
  private final Network network;
  private final int margin;
  private final int stride;

  /** Prepares a model that has a head for token classification. */
  public TokenClassifier(Model model, Precision precision) {
    this.tokenizer = model.tokenizer();
    this.labels = Labels.of(model, "ForTokenClassification");
    this.network =
        model.isExport()
            ? model.export(
                List.of("logits"),
                precision,
                (sequence, rows) ->
                    Arrays.stream(sequence.picks()).mapToObj(i -> rows[i]).toArray(float[][]::new))
            : model.network(
                ops -> {
                  Architecture architecture = model.architecture();
                  return architecture.tag(ops, ops.pick(architecture.last(ops)), labels.size());
                },
                Adapter.NONE,
                precision);
    int room = model.maxLength() - tokenizer.singleMarkers();
    this.margin = room / 16;
    this.stride = room - 2 * margin;
  }

  /** Returns the toolkit's one classifier for a model, which is a name on the hub or a folder. */
  public static TokenClassifier load(Operators kit, String model, Precision precision) {
    Model base = Model.load(kit, model);
    return kit.shared(
        TokenClassifier.class,
        base.name() + " " + precision,
        () -> new TokenClassifier(base, precision));
  }

  /** Returns the labels. */
  public List<String> labels() {
    return labels;
  }

  /** Returns each text's words in order. A long text's windows overlap, so all have context. */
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
        float[] shares = Vectors.softmax(logits.next());
        int best = Vectors.argmax(shares);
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
