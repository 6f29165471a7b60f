package dev.ductus.jobs;

import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Progress;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextFile;
import dev.ductus.formats.TextRecord;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.LanguageModel.Prompt;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.models.Precision;
import dev.ductus.models.RewriteTask;
import dev.ductus.models.tokens.Message;
import dev.ductus.neural.endpoint.LoopbackChatClient;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Has a chat model reply to a file, or to each of its lines. Nothing guards what it writes.
 *
 * <pre>{@code
 * String reply = Generating.of(kit).withMaxTokens(64).reply(question).drafts().get(0).text();
 * }</pre>
 *
 * <p>Immutable and thread-safe. A file with no text is a {@link BadInputException}, while an empty
 * line gets no drafts.
 */
public final class Generating {
  private static final int LINES_AT_ONCE = 1024;
  private static final int MOST_DRAFTS = 100;

  /** Leaves out the long tail of tokens, which is where a small model goes astray. */
  private static final double MIN_SHARE = 0.05;

  private static final class Plan extends Copyable<Plan> {
    @Nullable String model;
    @Nullable String endpoint;
    @Nullable RewriteTask task;
    @Nullable String system;
    Precision precision = Precision.INT8;
    int maxTokens = 256;
    int drafts = 1;
    double temperature;
    Map<String, Double> bias = Map.of();
  }

  private final Toolkit kit;
  private final Plan plan;

  private Generating(Toolkit kit, Plan plan) {
    this.kit = kit;
    this.plan = plan;
  }

  /** Writes one greedy reply of up to 256 tokens, with SmolLM2-360M-Instruct in 8 bits. */
  public static Generating of(Toolkit kit) {
    return new Generating(kit, new Plan());
  }

  private Generating with(Consumer<Plan> change) {
    return new Generating(kit, plan.with(change));
  }

  /** Returns a copy with a model on the hub, in a folder, or from {@code train chat-rewriter}. */
  public Generating withModel(String name) {
    return with(p -> p.model = name);
  }

  /** Returns a copy that asks an OpenAI-style server on a loopback address. */
  public Generating withEndpoint(String url) {
    return with(p -> p.endpoint = url);
  }

  /** Returns a copy that computes in 32-bit floats, as PyTorch does. */
  public Generating atFullPrecision() {
    return with(p -> p.precision = Precision.FULL);
  }

  /** Returns a copy that opens the chat with this instruction, in place of the model's own. */
  public Generating withSystem(String instruction) {
    return with(p -> p.system = instruction);
  }

  /**
   * Returns a copy that asks for a rewrite: {@code paraphrase}, {@code formal}, {@code informal},
   * {@code civil}, {@code positive} or {@code negative}. The trained rewriter is then the default.
   */
  public Generating withTask(String name) {
    Option<RewriteTask> task = Option.choice("task", RewriteTask.PARAPHRASE, "");
    return with(p -> p.task = Options.of("task", name).get(task));
  }

  /** Returns a copy that cuts a reply after so many tokens. */
  public Generating withMaxTokens(int tokens) {
    return with(p -> p.maxTokens = tokens);
  }

  /** Returns a copy that samples up to 100 drafts, from the toolkit's seed. At 0 it is greedy. */
  public Generating withDrafts(int drafts, double temperature) {
    if (drafts < 1 || drafts > MOST_DRAFTS) {
      throw new BadInputException("There can be 1 to 100 drafts, not " + drafts);
    }
    return with(p -> p.drafts = drafts).with(p -> p.temperature = temperature);
  }

  /** Returns a copy that adds to the logits of tokens, named by their text with its space. */
  public Generating withBias(Map<String, Double> bias) {
    return with(p -> p.bias = Map.copyOf(bias));
  }

  /** Replies to a text. */
  public GenerationReport reply(DocumentFile text) {
    Prompt prompt = prompt(TextFile.of(text).document().text().strip());
    return report(model().generate(List.of(prompt), Progress.NONE).get(0));
  }

  /** Passes on a report for each line, in order. */
  public void replyToLines(DocumentFile text, Consumer<GenerationReport> reports) {
    replyToLines(Lines.of(text), answer -> reports.accept(answer.report()));
  }

  /** Passes on an answer for each line or record, in order, as they arrive. */
  public void replyToLines(Lines lines, Consumer<LineAnswer<GenerationReport>> answers) {
    LanguageModel model = model();
    // The model reports its own progress, which is finer.
    new LineJob<GenerationReport>("Replying", LINES_AT_ONCE, Progress.NONE) {
      @Override
      List<GenerationReport> answer(List<List<TextRecord>> rows) {
        List<String> texts = texts(rows, 0);
        List<Prompt> prompts =
            texts.stream().filter(text -> !text.isBlank()).map(text -> prompt(text)).toList();
        Iterator<List<LanguageModel.Reply>> replies =
            model.generate(prompts, kit.settings().progress()).iterator();
        List<GenerationReport> reports = new ArrayList<>();
        texts.forEach(text -> reports.add(report(text.isBlank() ? List.of() : replies.next())));
        return reports;
      }

      @Override
      Map<String, Object> cells(GenerationReport report) {
        Map<String, Object> cells = new LinkedHashMap<>();
        report
            .drafts()
            .forEach(
                draft ->
                    cells.put(
                        cells.isEmpty() ? "text" : "text" + (cells.size() + 1), draft.text()));
        if (!report.drafts().stream().allMatch(GenerationReport.Draft::complete)) {
          cells.put(NOTE, "cut at the limit on tokens");
        }
        return cells;
      }
    }.run(List.of(lines), answers);
  }

  /** Returns how likely the model is to give this reply to a text. */
  public Likelihood score(DocumentFile text, String reply) {
    List<Message> chat = Lists.newArrayList(chat(TextFile.of(text).document().text().strip()));
    chat.add(Message.assistant(reply));
    float[] logs = model().score(List.of(chat)).get(0);
    return new Likelihood(
        IntStream.range(0, logs.length).mapToDouble(i -> logs[i]).sum(), logs.length);
  }

  /**
   * How likely a reply is.
   *
   * @param logProbability the natural logarithm of its probability
   * @param tokens how many tokens it has, with the one that ends it
   */
  public record Likelihood(double logProbability, int tokens) implements Report {
    @Override
    public String toJson() {
      return Json.write(this);
    }

    /** Returns a line for a person. */
    public String toText() {
      return String.format(
          Locale.ROOT,
          "Log probability %.3f over %d tokens; perplexity %.2f\n",
          logProbability,
          tokens,
          Math.exp(-logProbability / tokens));
    }
  }

  private LanguageModel model() {
    if (plan.endpoint != null) {
      return LoopbackChatClient.of(plan.endpoint, plan.model);
    }
    return plan.model == null && plan.task != null
        ? RewriteTask.rewriter(kit, plan.precision)
        : LanguageModel.load(
            kit, plan.model == null ? LanguageModel.DEFAULT : plan.model, plan.precision);
  }

  private Prompt prompt(String text) {
    long seed = kit.settings().seed() * MOST_DRAFTS;
    return new Prompt(
        chat(text),
        plan.maxTokens,
        IntStream.range(0, plan.drafts)
            .mapToObj(i -> new Sampling(plan.temperature, MIN_SHARE, seed + i, plan.bias))
            .toList());
  }

  private List<Message> chat(String text) {
    if (plan.task != null && plan.system != null) {
      throw new BadInputException("A task has its own instruction, so give only one of the two");
    } else if (plan.task != null) {
      return plan.task.request("", text);
    }
    return plan.system == null
        ? List.of(Message.user(text))
        : List.of(Message.system(plan.system), Message.user(text));
  }

  private static GenerationReport report(List<LanguageModel.Reply> replies) {
    return new GenerationReport(
        replies.stream()
            .map(
                reply -> new GenerationReport.Draft(reply.text(), reply.complete(), reply.tokens()))
            .toList());
  }
}
