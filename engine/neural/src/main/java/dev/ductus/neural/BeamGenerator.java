package dev.ductus.neural;

import static com.google.common.base.Preconditions.checkArgument;

import ai.onnxruntime.OrtException;
import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Searches and scores with any {@link Decoder}. */
final class BeamGenerator implements Generator {

  /** The source tokens in a batch, each counted once for every row that reads it. */
  private static final int BATCH_TOKENS = 2048;

  private final Tokenizer tokenizer;
  private final int maxLength;
  private final int end;
  private final SessionWorkers<Decoder> workers;

  BeamGenerator(Model model, int end, SessionWorkers<Decoder> workers) {
    this.tokenizer = model.tokenizer();
    this.maxLength = model.maxLength();
    this.end = end;
    this.workers = workers;
  }

  @Override
  public List<List<Output>> generate(List<String> sources, int beams) {
    checkArgument(beams >= 1 && beams <= 64, "From 1 to 64 beams are allowed, not %s", beams);
    List<Sequence> inputs = sources.stream().map(this::sequence).toList();
    List<Sequence> fitting = inputs.stream().filter(input -> input.length() <= maxLength).toList();
    Iterator<List<Output>> written =
        workers
            .map(fitting, Sequence::length, BATCH_TOKENS / beams, batch -> search(batch, beams))
            .iterator();
    return inputs.stream()
        .map(input -> input.length() <= maxLength ? written.next() : List.<Output>of())
        .toList();
  }

  private List<List<Output>> search(List<Sequence> batch, int width) throws OrtException {
    List<BeamSearch> beams =
        batch.stream().map(s -> new BeamSearch(width, 2 * s.length() + 16, end)).toList();
    try (Decoder.Steps run = workers.session.start(batch)) {
      for (List<Decoder.Row> rows = rows(beams); !rows.isEmpty(); rows = rows(beams)) {
        List<Decoder.Next> answers = run.step(rows, width);
        int first = 0;
        for (BeamSearch beam : beams) {
          int size = beam.live().size();
          beam.advance(answers, first);
          first += size;
        }
      }
    }
    return beams.stream().map(beam -> beam.finished().stream().map(this::output).toList()).toList();
  }

  private List<Decoder.Row> rows(List<BeamSearch> beams) {
    List<Decoder.Row> rows = new ArrayList<>();
    for (int i = 0; i < beams.size(); i++) {
      for (BeamSearch.Path path : beams.get(i).live()) {
        rows.add(new Decoder.Row(i, path.parent(), path.last(), 0));
      }
    }
    return rows;
  }

  private Output output(BeamSearch.Path path) {
    String text =
        Arrays.stream(path.pieces(), 0, path.pieces().length - 1)
            .mapToObj(tokenizer::spell)
            .collect(Collectors.joining());
    return new Output(text.strip(), path.log());
  }

  @Override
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
    try (Decoder.Steps run = workers.session.start(sources)) {
      for (int at = 0; !live.isEmpty(); at++) {
        List<Decoder.Row> rows = new ArrayList<>();
        for (Reading r : live) {
          int previous = at == 0 ? -1 : r.pieces()[at - 1];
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
