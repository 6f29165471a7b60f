package dev.ductus.training.rewriting;

import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Makes pairs by typing formal sentences as a chat message would. They teach a model to mend a long
 * sentence and keep its words, which the short written pairs do not.
 */
final class CasualPairs {
  private static final double FORMAL = 1;
  private static final int PAIRS = 400;
  private static final double TYPOS = 0.06;
  private static final Pattern PLAIN = Pattern.compile("[A-Z][a-z]*(?:,? [A-Za-z']+){6,19}\\.");
  private static final Pattern WORD = Pattern.compile("[a-z']+|[,.]");
  private static final Map<String, String> CHAT =
      Map.of(
          "you", "u", "your", "ur", "are", "r", "and", "n", "because", "cuz", "people", "ppl",
          "their", "there", "than", "then", ",", "", ".", "");

  private CasualPairs() {}

  static List<RewritePair> make(StyleCorpora corpora, Operators kit) {
    Pipeline contract =
        Pipeline.of(kit.transformer("contractions", Options.of("direction", "contract")));
    Pipeline expand =
        Pipeline.of(kit.transformer("contractions", Options.of("direction", "expand")));
    Random random = new Random(0);
    List<RewritePair> pairs = new ArrayList<>();
    for (Rated rated : corpora.formality()) {
      if (pairs.size() < PAIRS
          && !rated.isHeldOut()
          && rated.value() >= FORMAL
          && PLAIN.matcher(rated.text()).matches()) {
        Document formal = Document.of(rated.text());
        String casual = contract.apply(formal).text().toLowerCase(Locale.ROOT);
        pairs.add(
            new RewritePair(
                "formal: " + WORD.matcher(casual).replaceAll(m -> type(m.group(), random)),
                expand.apply(formal).text()));
      }
    }
    return pairs;
  }

  private static String type(String word, Random random) {
    if (word.length() > 5 && random.nextDouble() < TYPOS) {
      return new StringBuilder(word).deleteCharAt(2 + random.nextInt(word.length() - 3)).toString();
    }
    return random.nextBoolean() ? word : CHAT.getOrDefault(word, word.replace("'", ""));
  }
}
