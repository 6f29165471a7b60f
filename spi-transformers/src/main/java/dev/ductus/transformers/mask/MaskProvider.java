package dev.ductus.transformers.mask;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import dev.ductus.transformers.en.paraphrase.ParaphraseProvider;
import java.util.List;

/** Provides {@code mask}. */
@AutoService(TransformerProvider.class)
public final class MaskProvider implements TransformerProvider {
  private static final List<String> USUAL_ATTACKERS = List.of("char-svm", "cosine-delta");

  private static final Option<Strength> STRENGTH =
      Option.choice("strength", Strength.BALANCED, "How much fluency to spend.");
  private static final Option<List<String>> STEPS =
      Option.names("steps", "The transformers to draw on; by default all that keep meaning.")
          .literal();
  private static final Option<List<String>> AGAINST =
      Option.names(
              "against",
              "The verifiers to search against, or none; by default "
                  + String.join("+", USUAL_ATTACKERS)
                  + ".")
          .literal();
  private static final Option<Integer> DRAFTS =
      Option.integer(
          "drafts",
          3,
          0,
          3,
          "The most drafts of a sentence, if the strength asks for as many. With 0, no chat model"
              + " is needed.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("mask", "Turns an author's habits around, and keeps what the text says.")
        .withOptions(
            STRENGTH, STEPS, AGAINST, DRAFTS, ParaphraseProvider.WRITER, SafeguardedMasker.JUDGE)
        .withExample(Options.of("steps", "typography"), "It's gray.", "It’s grey.")
        .withScale(SafeguardedMasker.SCALE);
  }

  @Override
  public Transformer create(Options options, Context context) {
    List<String> ids = OperatorLookup.detectors(options.get(AGAINST), USUAL_ATTACKERS, context);
    List<Detector> attackers =
        ids.stream().map(id -> OperatorLookup.verifier(id, context)).toList();
    Strength strength = options.get(STRENGTH);
    // A step that knows the least confidence is spared finding edits that would be dropped.
    Options shared =
        Options.of("confidence", strength.confidence)
            .with(ParaphraseProvider.WRITER.name(), options.get(ParaphraseProvider.WRITER));
    int drafts = Math.min(strength.drafts, options.get(DRAFTS));
    EditSources supply = EditSources.of(context, options.get(STEPS), drafts, shared);
    return SafeguardedMasker.of(
        new Masker(context, strength, supply, attackers, Author.UNKNOWN), context, options, ids);
  }
}
