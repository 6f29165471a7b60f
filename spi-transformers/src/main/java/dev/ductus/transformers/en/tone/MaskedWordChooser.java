package dev.ductus.transformers.en.tone;

import dev.ductus.Replacement;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.models.MaskedWords;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lets a masked-word model choose among the words that a table offers. It is never free to write
 * any word, since that is how infilling invents content.
 */
final class MaskedWordChooser {
  private static final int MOST_TOKENS = 500;

  private final MaskedWords model;

  MaskedWordChooser(Context context) {
    this.model = Model.load(context, "FacebookAI/roberta-base").maskedWords(Precision.INT8);
  }

  /** Returns the sentence with the likeliest one-token option at each site that has several. */
  String fill(String sentence, List<Site> sites) {
    List<Replacement> choice = new ArrayList<>(SentenceEditor.usual(sites));
    for (int i = 0; i < sites.size(); i++) {
      List<String> words =
          sites.get(i).options().stream().filter(o -> !o.isEmpty() && model.piece(o) >= 0).toList();
      if (words.size() < 2) {
        continue;
      }
      List<Replacement> trial = new ArrayList<>(choice);
      trial.set(i, new Replacement(sites.get(i).span(), words.get(0)));
      Tokens tokens =
          model.tokenizer().encode(" " + SentenceEditor.apply(sentence, trial)).head(MOST_TOKENS);
      int first = model.piece(words.get(0));
      int at =
          IntStream.range(0, tokens.size())
              .filter(k -> tokens.id(k) == first)
              .findFirst()
              .orElse(-1);
      if (at >= 0) {
        Sequence whole = model.tokenizer().single(tokens);
        float[] logs = model.predict(List.of(model.mask(whole, whole.textStart() + at))).get(0)[0];
        String best =
            words.stream()
                .max(Comparator.comparingDouble(word -> logs[model.piece(word)]))
                .orElseThrow();
        choice.set(i, new Replacement(sites.get(i).span(), best));
      }
    }
    return SentenceEditor.apply(sentence, choice);
  }
}
