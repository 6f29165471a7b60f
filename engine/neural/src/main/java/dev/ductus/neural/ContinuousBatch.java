package dev.ductus.neural;

import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tokens.Sequence;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Writes many drafts at once, and gives the slot of a finished one to one that waits. The running
 * drafts always fill the first slots of the cache, so a step computes no idle row.
 */
final class ContinuousBatch {
  /** More rows would hardly spread the cost of reading the weights any further. */
  private static final int MOST_SLOTS = 128;

  /** The most tokens of prompts in one run, padding included. */
  private static final int PROMPT_TOKENS = 1024;

  /** A run costs as much as this many more tokens would, since it reads all the weights. */
  private static final int TOKENS_A_RUN = 16;

  /** A reply that is being written. */
  static final class Draft {
    final List<Integer> written = new ArrayList<>();
    private final Sequence prompt;
    private final int maxTokens;
    private final TokenSampler sampler;
    boolean complete;

    Draft(int[] prompt, int maxTokens, TokenSampler sampler) {
      this.prompt = Sequence.of(prompt).picking(prompt.length - 1);
      this.maxTokens = maxTokens;
      this.sampler = sampler;
    }

    private int room() {
      return prompt.length() + maxTokens;
    }

    /** Returns how many of its tokens are in the cache: all but the newest. */
    private int cached() {
      return prompt.length() + written.size() - 1;
    }
  }

  private final SessionWorkers<LlamaSession> workers;
  private final KeyValueCache cache;
  private final List<Integer> ends;
  private final float[] scratch;
  private final Consumer<Draft> onFinish;
  private final List<Draft> running = new ArrayList<>();

  ContinuousBatch(
      SessionWorkers<LlamaSession> workers,
      List<Integer> ends,
      int vocabulary,
      Consumer<Draft> onFinish) {
    this.workers = workers;
    this.cache = workers.session.cache;
    this.ends = ends;
    this.scratch = new float[vocabulary];
    this.onFinish = onFinish;
  }

  /** Finishes every draft. The longest go first, so that the last steps are still full. */
  void write(List<Draft> drafts) {
    Deque<Draft> waiting = new ArrayDeque<>();
    for (Draft draft :
        drafts.stream().sorted(Comparator.comparingInt(Draft::room).reversed()).toList()) {
      // Slots are as long as the longest draft, so much shorter ones get a layout of their own.
      if (!waiting.isEmpty() && 3 * draft.room() < waiting.getFirst().room()) {
        drain(waiting);
      }
      waiting.add(draft);
    }
    if (!waiting.isEmpty()) {
      drain(waiting);
    }
  }

  private void drain(Deque<Draft> waiting) {
    int slots = cache.reset(Math.min(MOST_SLOTS, waiting.size()), waiting.getFirst().room());
    while (!waiting.isEmpty() || !running.isEmpty()) {
      int free = slots - running.size();
      // A run for each freed slot would read the weights for too few tokens.
      if (!waiting.isEmpty() && free >= Math.min(waiting.size(), Math.max(1, slots / 8))) {
        admit(waiting, free);
      } else {
        step();
      }
      retire();
    }
  }

  /** Reads each distinct prompt once, and copies its slot for its further drafts. */
  private void admit(Deque<Draft> waiting, int free) {
    int first = running.size();
    int[] next = waiting.getFirst().prompt.ids();
    int donor =
        IntStream.range(0, first)
            .boxed()
            .max(Comparator.comparingInt(slot -> shared(running.get(slot), next)))
            .orElse(-1);
    int past = donor < 0 ? 0 : shared(running.get(donor), next);
    // The runtime lets only a lone prompt follow cached tokens, which pays if they are many.
    boolean alone = past > TOKENS_A_RUN * Math.min(free, waiting.size());
    List<Sequence> prompts = new ArrayList<>();
    List<Draft> further = new ArrayList<>();
    int width = 0;
    while (!waiting.isEmpty() && prompts.size() + further.size() < free) {
      Sequence prompt = waiting.getFirst().prompt;
      width = Math.max(width, prompt.length());
      if (prompts.contains(prompt)) {
        further.add(waiting.removeFirst());
      } else if (prompts.isEmpty() || (!alone && (prompts.size() + 1) * width <= PROMPT_TOKENS)) {
        prompts.add(prompt);
        running.add(waiting.removeFirst());
      } else {
        break;
      }
    }
    TokenBatch batch = TokenBatch.sharingPrefixes(prompts);
    if (alone) {
      cache.copy(donor, first, past);
      int[] rest = Arrays.copyOfRange(next, past, next.length);
      batch = TokenBatch.after(past, Sequence.of(rest).picking(rest.length - 1));
    }
    List<FloatBuffer> logits = run(batch, first);
    for (Draft draft : further) {
      cache.copy(first + prompts.indexOf(draft.prompt), running.size(), draft.prompt.length());
      running.add(draft);
    }
    for (Draft draft : running.subList(first, running.size())) {
      extend(draft, logits.get(prompts.indexOf(draft.prompt)));
    }
  }

  /** Returns how many of a prompt's tokens a draft's slot holds, leaving an even number to read. */
  private static int shared(Draft draft, int[] prompt) {
    int same = Arrays.mismatch(draft.prompt.ids(), prompt);
    int rest = same < 0 ? 1 : Math.max(1, prompt.length - same);
    return Math.max(0, prompt.length - TokenBatch.even(rest));
  }

  private void step() {
    int[] newest = running.stream().mapToInt(d -> d.written.get(d.written.size() - 1)).toArray();
    int[] pasts = running.stream().mapToInt(Draft::cached).toArray();
    List<FloatBuffer> logits = run(TokenBatch.continuing(newest, pasts), 0);
    for (int slot = 0; slot < running.size(); slot++) {
      extend(running.get(slot), logits.get(slot));
    }
  }

  private void extend(Draft draft, FloatBuffer logits) {
    int token = draft.sampler.next(logits, scratch);
    draft.complete = ends.contains(token);
    if (!draft.complete) {
      draft.written.add(token);
    }
  }

  /** Moves the last draft into the slot of each finished one. */
  private void retire() {
    for (int slot = running.size() - 1; slot >= 0; slot--) {
      Draft draft = running.get(slot);
      if (draft.complete || draft.written.size() == draft.maxTokens) {
        Draft last = running.remove(running.size() - 1);
        if (slot < running.size()) {
          cache.copy(running.size(), slot, last.cached());
          running.set(slot, last);
        }
        onFinish.accept(draft);
      }
    }
  }

  private List<FloatBuffer> run(TokenBatch batch, int firstSlot) {
    return workers.run(batch.sequences(), unused -> workers.session.run(batch, firstSlot));
  }
}
