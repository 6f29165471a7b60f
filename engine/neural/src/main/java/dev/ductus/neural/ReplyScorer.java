package dev.ductus.neural;

import com.google.common.primitives.Floats;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tokens.Sequence;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Reads whole sequences, and gives the log probability of the token after each picked position. */
final class ReplyScorer {
  /** The most rows of logits in one run. */
  private static final int PICKS = 256;

  /** The most tokens in one run, padding included. */
  private static final int TOKENS = 2048;

  /** A token this far below the likeliest adds nothing that single precision would show. */
  private static final float NEGLIGIBLE = 24;

  /** A sequence with no more picks than a run takes, and where their scores go. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Part(Sequence read, int[] ids, float[] scores, int from) {}

  private final SessionWorkers<LlamaSession> workers;

  ReplyScorer(SessionWorkers<LlamaSession> workers) {
    this.workers = workers;
  }

  /** Keeps the order, since neighbours tend to share a prompt, which is then read once. */
  List<float[]> score(List<Sequence> sequences) {
    List<float[]> all = new ArrayList<>();
    List<Part> batch = new ArrayList<>();
    for (Sequence sequence : sequences) {
      int[] ids = sequence.ids();
      int[] picks = sequence.picks();
      float[] scores = new float[picks.length];
      all.add(scores);
      for (int from = 0; from < picks.length; from += PICKS) {
        int[] some = Arrays.copyOfRange(picks, from, Math.min(picks.length, from + PICKS));
        Sequence read = Sequence.of(Arrays.copyOf(ids, some[some.length - 1] + 1)).picking(some);
        if (!hasRoom(batch, read)) {
          run(batch);
        }
        batch.add(new Part(read, ids, scores, from));
      }
    }
    run(batch);
    return all;
  }

  private static boolean hasRoom(List<Part> batch, Sequence next) {
    int picks = batch.stream().mapToInt(part -> part.read().picks().length).sum();
    return picks + next.picks().length <= PICKS
        && (batch.size() + 1) * Math.max(width(batch), next.length()) <= TOKENS;
  }

  private static int width(List<Part> batch) {
    return batch.stream().mapToInt(part -> part.read().length()).max().orElse(0);
  }

  /** Scores a batch, and empties it. */
  private void run(List<Part> batch) {
    while (!batch.isEmpty()) {
      List<Part> parts = batch.subList(0, workers.session.cache.reset(batch.size(), width(batch)));
      Iterator<FloatBuffer> rows =
          workers
              .run(
                  parts.stream().map(Part::read).toList(),
                  read -> workers.session.run(TokenBatch.sharingPrefixes(read), 0))
              .iterator();
      for (Part part : parts) {
        int[] picks = part.read().picks();
        for (int i = 0; i < picks.length; i++) {
          part.scores()[part.from() + i] = logProbability(rows.next(), part.ids()[picks[i] + 1]);
        }
      }
      parts.clear();
    }
  }

  private static float logProbability(FloatBuffer row, int id) {
    float[] logits = new float[row.remaining()];
    row.get(logits);
    float most = Floats.max(logits);
    double total = 0;
    for (float logit : logits) {
      if (logit > most - NEGLIGIBLE) {
        total += Math.exp(logit - most);
      }
    }
    return (float) (logits[id] - most - Math.log(total));
  }
}
