package dev.ductus.neural;

import static com.google.common.base.Preconditions.checkArgument;

import ai.onnxruntime.OrtException;
import dev.ductus.BadInputException;
import dev.ductus.neural.graph.T5;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.neural.tokenizer.Sequence;
import dev.ductus.neural.tokenizer.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes and scores targets for sources, with a T5 model and perhaps an adapter. Give it many
 * sources at once: it batches them by length. It is thread-safe, and lasts until its model closes.
 *
 * <pre>{@code
 * Generator generator = new Generator(Model.load(kit, "google/flan-t5-small"), adapter, FULL);
 * String best = generator.generate(List.of(source), 4).get(0).get(0).text();
 * }</pre>
 */
public final class Generator {
  /**
   * A target.
   *
   * @param text its text, with {@code <unk>} for a character that the model lacks
   * @param logProbability the natural logarithm of its probability, its end included
   */
  public record Output(String text, double logProbability) {
    @Override
    public String toString() {
      return "Output[" + text.length() + " characters, " + logProbability + "]";
    }
  }

  /** The source tokens in a batch, each counted once for every row that reads it. */
  private static final int BATCH_TOKENS = 2048;

  private final T5 t5;
  private final Tokenizer tokenizer;
  private final Network encoder;
  private final Decoder decoder;
  private final Workers workers;

  /**
   * Prepares a model. T5 overflows 16-bit floats, so on a GPU it always runs at full precision.
   *
   * @throws BadInputException if the model is not a T5, or not the adapter's base
   */
  public Generator(Model model, Adapter adapter, Precision precision) {
    if (!(model.architecture() instanceof T5 architecture)) {
      throw new BadInputException(model.name() + ": cannot write text, as it is not a T5 model");
    }
    Precision usable = precision == Precision.HALF || model.onCuda() ? Precision.FULL : precision;
    this.t5 = architecture;
    this.tokenizer = model.tokenizer();
    this.encoder = model.network(ops -> ops.concat(architecture.memory(ops)), adapter, usable);
    Model.Opened<Decoder> opened = model.decoder(architecture, adapter, usable);
    this.decoder = opened.session();
    this.workers = opened.workers();
  }

  /** Returns the tokenizer. */
  public Tokenizer tokenizer() {
    return tokenizer;
  }

  /**
   * Returns up to {@code beams} targets for each source, likeliest first; one beam is greedy
   * search. A target that has not ended by twice its source's tokens plus 16 is left out.
   *
   * @throws IllegalArgumentException if a source is longer than the model allows
   */
  public List<List<Output>> generate(List<String> sources, int beams) {
    checkArgument(beams >= 1 && beams <= 64, "From 1 to 64 beams are allowed, not %s", beams);
    List<Sequence> inputs = sources.stream().map(this::sequence).toList();
    return workers.map(
        inputs, Sequence::length, BATCH_TOKENS / beams, batch -> search(batch, beams));
  }

  private List<List<Output>> search(List<Sequence> batch, int width) throws OrtException {
    List<Beam> beams =
        batch.stream().map(s -> new Beam(width, 2 * s.length() + 16, t5.end())).toList();
    try (Decoder.Run run = decoder.new Run(encoder.rowsOnThisThread(batch))) {
      for (List<Decoder.Row> rows = rows(beams); !rows.isEmpty(); rows = rows(beams)) {
        List<Decoder.Next> answers = run.step(rows, width);
        int first = 0;
        for (Beam beam : beams) {
          int size = beam.live().size();
          beam.advance(answers, first);
          first += size;
        }
      }
    }
    return beams.stream().map(beam -> beam.finished().stream().map(this::output).toList()).toList();
  }

  private List<Decoder.Row> rows(List<Beam> beams) {
    List<Decoder.Row> rows = new ArrayList<>();
    for (int i = 0; i < beams.size(); i++) {
      for (Beam.Path path : beams.get(i).live()) {
        rows.add(new Decoder.Row(i, path.parent(), path.last(t5.start()), 0));
      }
    }
    return rows;
  }

  private Output output(Beam.Path path) {
    String text =
        Arrays.stream(path.pieces(), 0, path.pieces().length - 1)
            .mapToObj(tokenizer::spell)
            .collect(Collectors.joining());
    return new Output(text.strip(), path.log());
  }

  /** Returns, for each source, the log probability of each of its targets, their ends included. */
  public List<double[]> score(List<String> sources, List<List<String>> targets) {
    checkArgument(sources.size() == targets.size(), "Each source needs a list of targets");
    List<Question> questions =
        IntStream.range(0, sources.size())
            .mapToObj(
                i ->
                    new Question(
                        sequence(sources.get(i)),
                        targets.get(i).stream().map(text -> sequence(text).ids()).toList()))
            .toList();
    return workers.map(questions, q -> q.source().length(), BATCH_TOKENS / 4, this::force);
  }

  private record Question(Sequence source, List<int[]> targets) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Reading(int source, int target, int[] pieces, int parent) {}

  private List<double[]> force(List<Question> batch) throws OrtException {
    List<double[]> logs = batch.stream().map(q -> new double[q.targets().size()]).toList();
    List<Reading> live = new ArrayList<>();
    for (int s = 0; s < batch.size(); s++) {
      for (int t = 0; t < batch.get(s).targets().size(); t++) {
        live.add(new Reading(s, t, batch.get(s).targets().get(t), 0));
      }
    }
    List<Sequence> sources = batch.stream().map(Question::source).toList();
    try (Decoder.Run run = decoder.new Run(encoder.rowsOnThisThread(sources))) {
      for (int at = 0; !live.isEmpty(); at++) {
        List<Decoder.Row> rows = new ArrayList<>();
        for (Reading r : live) {
          int previous = at == 0 ? t5.start() : r.pieces()[at - 1];
          rows.add(new Decoder.Row(r.source(), r.parent(), previous, r.pieces()[at]));
        }
        List<Decoder.Next> answers = run.step(rows, 1);
        List<Reading> longer = new ArrayList<>();
        for (int i = 0; i < live.size(); i++) {
          Reading r = live.get(i);
          logs.get(r.source())[r.target()] += answers.get(i).wanted();
          if (at + 1 < r.pieces().length) {
            longer.add(new Reading(r.source(), r.target(), r.pieces(), i));
          }
        }
        live = longer;
      }
    }
    return logs;
  }

  private Sequence sequence(String text) {
    return tokenizer.single(tokenizer.encode(text));
  }
}
