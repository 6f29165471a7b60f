package dev.ductus.evaluation.paraphrase;

import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.language.Words;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.LanguageModel.Prompt;
import dev.ductus.models.LanguageModel.Reply;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.models.RewriteTask;
import dev.ductus.models.tokens.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How many sentences a model finds a paraphrase for that passes {@code fidelity} and changes a
 * quarter of the words.
 *
 * @param drafts each sentence's distinct, complete drafts that change that much
 * @param drawn how many drafts were sampled for each sentence
 */
public record ParaphraseTrial(List<List<Draft>> drafts, int drawn) {
  private static final double LEAST_CHANGE = 0.25;
  private static final double PASS = 0.5;

  /** What a model that was not trained for the task is shown first. */
  private static final List<Message> EXAMPLES =
      List.of(
          Message.system(
              "Paraphrase each sentence. Change its wording and structure. Keep every detail, and"
                  + " add nothing."),
          Message.user(
              "The committee did not publish the report because several members had objected to"
                  + " it."),
          Message.assistant(
              "Since several members had objected to the report, the committee did not publish"
                  + " it."),
          Message.user(
              "It is often said that children learn languages more easily than adults do."),
          Message.assistant(
              "People often say that languages come more easily to children than to adults."),
          Message.user(
              "Although the results were promising, more work may be needed before they can be"
                  + " used."),
          Message.assistant(
              "The results showed promise, but using them may first take further work."));

  /** A paraphrase and its fidelity. */
  public record Draft(String source, String text, double fidelity) {}

  /**
   * Samples and scores drafts.
   *
   * @param prompted whether the model is shown three examples, for want of training
   */
  public static ParaphraseTrial run(
      Toolkit kit,
      LanguageModel model,
      boolean prompted,
      List<String> sentences,
      int drawn,
      double temperature) {
    long seed = kit.settings().seed() * drawn;
    List<Sampling> ways =
        IntStream.range(0, drawn)
            .mapToObj(i -> new Sampling(temperature, 0.05, seed + i, Map.of()))
            .toList();
    List<List<Reply>> replies =
        model.generate(
            sentences.stream()
                .map(text -> new Prompt(chat(text, prompted), 16 + text.length() / 3, ways))
                .toList(),
            kit.settings().progress());
    Metric fidelity = kit.metric("fidelity");
    List<List<Draft>> drafts = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      drafts.add(score(fidelity, sentences.get(i), replies.get(i)));
      kit.settings().progress().update("Scoring", i + 1, sentences.size());
    }
    return new ParaphraseTrial(drafts, drawn);
  }

  private static List<Message> chat(String sentence, boolean prompted) {
    if (!prompted) {
      return RewriteTask.PARAPHRASE.request("", sentence);
    }
    List<Message> chat = new ArrayList<>(EXAMPLES);
    chat.add(Message.user(sentence));
    return chat;
  }

  private static List<Draft> score(Metric fidelity, String source, List<Reply> replies) {
    List<String> texts =
        replies.stream()
            .filter(Reply::complete)
            .map(reply -> reply.text().strip().replaceAll("\\s+", " "))
            .filter(text -> change(source, text) >= LEAST_CHANGE)
            .distinct()
            .toList();
    List<Score> scores =
        fidelity.scoreAll(
            texts.stream().map(text -> Document.of(source)).toList(),
            texts.stream().map(Document::of).toList());
    return IntStream.range(0, texts.size())
        .mapToObj(i -> new Draft(source, texts.get(i), scores.get(i).asDouble().orElse(0)))
        .toList();
  }

  /** Returns the share of the longer text's words that the two do not have in the same order. */
  static double change(String source, String draft) {
    List<String> before = Words.of(source);
    List<String> after = Words.of(draft);
    int[] common = new int[after.size() + 1];
    for (String word : before) {
      int[] last = common.clone();
      for (int j = 0; j < after.size(); j++) {
        common[j + 1] = word.equals(after.get(j)) ? last[j] + 1 : Math.max(last[j + 1], common[j]);
      }
    }
    return 1 - common[after.size()] / Math.max(1.0, Math.max(before.size(), after.size()));
  }

  /** Returns the most faithful draft of each sentence that has one which passes. */
  public List<Draft> chosen() {
    return drafts.stream()
        .map(some -> some.stream().max(Comparator.comparingDouble(Draft::fidelity)))
        .flatMap(Optional::stream)
        .filter(draft -> draft.fidelity() >= PASS)
        .toList();
  }

  /** Returns the shares of sentences covered, and of drafts that change enough and that pass. */
  public Map<String, Double> measures() {
    List<Draft> all = drafts.stream().flatMap(List::stream).toList();
    double sampled = (double) drawn * drafts.size();
    Map<String, Double> measures = new LinkedHashMap<>();
    measures.put("texts", (double) drafts.size());
    measures.put("covered", chosen().size() / (double) drafts.size());
    measures.put("drafts that differ", all.size() / sampled);
    measures.put("and pass", all.stream().filter(d -> d.fidelity() >= PASS).count() / sampled);
    measures.put(
        "words changed",
        chosen().stream().mapToDouble(d -> change(d.source(), d.text())).average().orElse(0));
    return measures;
  }
}
