package dev.ductus.models;

import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.Progress;
import dev.ductus.UnavailableException;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Message;
import java.util.List;
import java.util.Map;

/**
 * A chat model. It is thread-safe, and interrupting the thread cancels a call.
 *
 * <pre>{@code
 * Prompt prompt = new Prompt(List.of(Message.user(question)), 64, List.of(Sampling.GREEDY));
 * String answer = chat.generate(List.of(prompt), progress).get(0).get(0).text();
 * }</pre>
 */
public interface LanguageModel {
  /** The chat model that the trained rewriter builds on. */
  String DEFAULT = "HuggingFaceTB/SmolLM2-360M-Instruct";

  /** Returns a published chat model, or that of a folder from {@code train chat-rewriter}. */
  static LanguageModel load(Operators kit, String model, Precision precision) {
    Adapter adapter = WeightsFile.adapterIn(kit, model);
    return Model.load(kit, adapter.baseOr(model)).languageModel(adapter, precision);
  }

  /**
   * How one draft chooses its tokens.
   *
   * @param temperature what the logits are divided by; 0 takes the likeliest token
   * @param minShare leaves out a token that is less likely than this share of the likeliest one
   * @param seed with the prompt, it settles the draft
   * @param bias what is added to the logit of a token, by its text, with any space in front. A text
   *     that is not one token is passed over
   */
  record Sampling(double temperature, double minShare, long seed, Map<String, Double> bias) {
    /** Always takes the likeliest token. */
    public static final Sampling GREEDY = new Sampling(0, 1, 0, Map.of());

    /** Refuses values out of range. */
    public Sampling {
      if (!(temperature >= 0 && temperature <= 10 && minShare > 0 && minShare <= 1)) {
        throw new BadInputException(
            "The temperature must be from 0 to 10, and the least share above 0 and up to 1");
      }
      bias = Map.copyOf(bias);
      if (bias.containsValue(Double.NaN)) {
        throw new BadInputException("A bias must be a number");
      }
    }

    @Override
    public String toString() {
      return "Sampling[temperature " + temperature + ", seed " + seed + "]";
    }
  }

  /**
   * A chat to reply to. It is read once, however many drafts there are.
   *
   * @param messages the turns so far
   * @param maxTokens the most tokens in a reply
   * @param drafts an entry for each reply
   */
  record Prompt(List<Message> messages, int maxTokens, List<Sampling> drafts) {
    /** Copies the lists. */
    public Prompt {
      if (maxTokens < 1) {
        throw new BadInputException("A reply needs at least 1 token, not " + maxTokens);
      }
      messages = List.copyOf(messages);
      drafts = List.copyOf(drafts);
    }
  }

  /**
   * A draft.
   *
   * @param text what the model wrote
   * @param complete whether the model ended it, and not the limit on tokens
   * @param tokens how many tokens it wrote
   */
  record Reply(String text, boolean complete, int tokens) {
    @Override
    public String toString() {
      return "Reply[" + tokens + " tokens" + (complete ? "]" : ", cut]");
    }
  }

  /**
   * Returns each prompt's drafts, in order.
   *
   * @throws BadInputException if a prompt is longer than the model can read
   */
  List<List<Reply>> generate(List<Prompt> prompts, Progress progress);

  /**
   * Scores the last message of each chat as the reply to those before it. Returns the natural
   * logarithm of the probability of each of its tokens, and then of its end.
   *
   * @throws UnavailableException if this kind of model can only write
   */
  List<float[]> score(List<List<Message>> chats);
}
