package dev.ductus.transformers.en.tone;

import dev.ductus.models.LanguageModel.Prompt;
import dev.ductus.models.LanguageModel.Reply;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.models.Precision;
import dev.ductus.models.RewriteTask;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Asks the trained rewriter for its likeliest draft and some samples, after the last sentence. */
record ChatDrafter(RewriteTask task, Context context) implements ModelDrafter {
  private static final int SAMPLES = 2;
  private static final double TEMPERATURE = 0.7;
  private static final double LEAST_SHARE = 0.1;
  private static final int SPARE_TOKENS = 16;

  @Override
  public List<List<Draft>> draft(List<SourceSentence> passages) {
    List<Sampling> ways = new ArrayList<>(List.of(Sampling.GREEDY));
    for (int i = 0; i < SAMPLES; i++) {
      ways.add(new Sampling(TEMPERATURE, LEAST_SHARE, context.settings().seed() + i, Map.of()));
    }
    List<Prompt> prompts =
        passages.stream()
            .map(
                passage ->
                    new Prompt(
                        task.request(passage.previous(), passage.plain()),
                        passage.plain().length() / 2 + SPARE_TOKENS,
                        ways))
            .toList();
    return RewriteTask.rewriter(context, Precision.INT8)
        .generate(prompts, (stage, done, total) -> {})
        .stream()
        .map(replies -> replies.stream().filter(Reply::complete).map(Reply::text).toList())
        .map(texts -> Draft.ranked(texts, Origin.ADAPTER))
        .toList();
  }
}
