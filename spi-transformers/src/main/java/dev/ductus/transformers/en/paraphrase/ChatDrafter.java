package dev.ductus.transformers.en.paraphrase;

import dev.ductus.Operators;
import dev.ductus.Progress;
import dev.ductus.language.PlainView;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.LanguageModel.Prompt;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.models.Precision;
import dev.ductus.models.RewriteTask;
import dev.ductus.models.WeightsFile;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Message;
import java.util.List;
import java.util.function.Function;

/**
 * A model that writes paraphrases, and the chat that asks it for one.
 *
 * @param request turns a sentence into the chat
 */
record ChatDrafter(LanguageModel model, Function<String, List<Message>> request) {
  /** The name of the shipped adapter. */
  static final String REWRITER = "rewriter";

  /** Loads a chat model, a folder from {@code train chat-rewriter}, or the {@link #REWRITER}. */
  static ChatDrafter load(Operators kit, String name) {
    Function<String, List<Message>> asTrained = text -> RewriteTask.PARAPHRASE.request("", text);
    if (name.equals(REWRITER)) {
      return new ChatDrafter(RewriteTask.rewriter(kit, Precision.INT8), asTrained);
    }
    return new ChatDrafter(
        LanguageModel.load(kit, name, Precision.INT8),
        WeightsFile.adapterIn(kit, name).equals(Adapter.NONE)
            ? ChatDrafter::afterAnExample
            : asTrained);
  }

  /** Every draft's slot in the cache holds the example, so more of them would shrink the batch. */
  private static List<Message> afterAnExample(String sentence) {
    return List.of(
        Message.system(
            "Reword the sentence with close, common synonyms. Keep its order and every detail."),
        Message.user(
            "However, a lot of people think that this is very hard to do, because it also needs"
                + " help from the town."),
        Message.assistant(
            "But many people believe this is very difficult to do, since it requires help from the"
                + " town as well."),
        Message.user(sentence));
  }

  /** Returns a sentence as a model should see it. */
  static String plain(String sentence) {
    return new PlainView(sentence).text().replaceAll("\\s+", " ");
  }

  /** Returns each sentence's drafts. Even one that was cut short holds changes that can be used. */
  List<List<String>> write(
      List<String> sentences, Function<String, List<Sampling>> drafts, Progress progress) {
    List<Prompt> prompts =
        sentences.stream()
            .map(s -> new Prompt(request.apply(plain(s)), 12 + s.length() / 4, drafts.apply(s)))
            .toList();
    return model.generate(prompts, progress).stream()
        .map(replies -> replies.stream().map(reply -> plain(reply.text()).strip()).toList())
        .toList();
  }
}
