package dev.ductus.neural;

import com.google.common.primitives.Ints;
import dev.ductus.BadInputException;
import dev.ductus.Progress;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.Model;
import dev.ductus.models.Turns;
import dev.ductus.models.tokens.ChatEncoder;
import dev.ductus.models.tokens.ChatTemplate;
import dev.ductus.models.tokens.Message;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.neural.ContinuousBatch.Draft;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A chat model that runs in this process. Calls take turns, since each uses all the threads. */
final class LlamaChatModel implements LanguageModel {
  private final Model model;
  private final Tokenizer tokenizer;
  private final ChatTemplate template;
  private final SessionWorkers<LlamaSession> workers;
  private final Turns turns = new Turns(1);

  LlamaChatModel(Model model, ChatTemplate template, SessionWorkers<LlamaSession> workers) {
    this.model = model;
    this.tokenizer = model.tokenizer();
    this.template = template;
    this.workers = workers;
  }

  @Override
  public List<List<Reply>> generate(List<Prompt> prompts, Progress progress) {
    Map<Map<String, Double>, Map<Integer, Double>> biases = new HashMap<>();
    List<List<Draft>> drafts = prompts.stream().map(prompt -> drafts(prompt, biases)).toList();
    List<Draft> all = drafts.stream().flatMap(List::stream).toList();
    AtomicInteger done = new AtomicInteger();
    return turns.take(
        () -> {
          new ContinuousBatch(
                  workers,
                  template.ends(),
                  vocabulary(),
                  draft -> progress.update("Writing", done.incrementAndGet(), all.size()))
              .write(all);
          return drafts.stream().map(some -> some.stream().map(this::reply).toList()).toList();
        });
  }

  private List<Draft> drafts(Prompt prompt, Map<Map<String, Double>, Map<Integer, Double>> biases) {
    int[] ids = template.prompt(prompt.messages());
    checkLength(ids.length + 1);
    int maxTokens = Math.min(prompt.maxTokens(), model.maxLength() - ids.length);
    return prompt.drafts().stream()
        .map(how -> new TokenSampler(how, biases.computeIfAbsent(how.bias(), this::byId), ids))
        .map(sampler -> new Draft(ids, maxTokens, sampler))
        .toList();
  }

  private Map<Integer, Double> byId(Map<String, Double> bias) {
    Map<Integer, Double> byId = new HashMap<>();
    bias.forEach(
        (text, amount) -> {
          Tokens tokens = tokenizer.encode(text);
          if (tokens.size() == 1 && tokens.id(0) < vocabulary()) {
            byId.put(tokens.id(0), amount);
          }
        });
    return byId;
  }

  /** A head may be padded with rows that no token has. */
  private int vocabulary() {
    return Math.min(tokenizer.size(), workers.session.vocabulary);
  }

  private Reply reply(Draft draft) {
    String text = tokenizer.decode(Ints.toArray(draft.written));
    return new Reply(text, draft.complete, draft.written.size());
  }

  @Override
  public List<float[]> score(List<List<Message>> chats) {
    List<Sequence> sequences = chats.stream().map(this::encode).toList();
    return turns.take(() -> new ReplyScorer(workers).score(sequences));
  }

  private Sequence encode(List<Message> chat) {
    if (chat.size() < 2) {
      throw new BadInputException("A chat to score needs a message, and then a reply");
    }
    int last = chat.size() - 1;
    Sequence sequence =
        new ChatEncoder(template, tokenizer).encode(chat.subList(0, last), chat.get(last).text());
    checkLength(sequence.length());
    return sequence;
  }

  private void checkLength(int tokens) {
    if (tokens > model.maxLength()) {
      throw new BadInputException(
          "The chat needs %s tokens, and %s takes at most %s. Give it a part at a time"
              .formatted(tokens, model.name(), model.maxLength()));
    }
  }
}
