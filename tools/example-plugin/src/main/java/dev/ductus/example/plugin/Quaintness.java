package dev.ductus.example.plugin;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Edit;
import dev.ductus.Evidence;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.util.List;
import java.util.StringTokenizer;

/** The detector {@code quaintness}. It has an option, abstains, and uses another operator by id. */
@AutoService(DetectorProvider.class)
public final class Quaintness implements DetectorProvider {
  private static final Option<Integer> LEAST =
      Option.integer("min-words", 5, 1, 1000, "Abstain on fewer words.");

  /** Called by the service loader. */
  public Quaintness() {}

  @Override
  public Descriptor describe() {
    return Descriptor.of("quaintness", "Measures how old-fashioned the words are.")
        .withOptions(LEAST)
        .withScale("old words in a hundred");
  }

  @Override
  public Detector create(Options options, Context context) {
    int least = options.get(LEAST);
    Transformer archaisms = context.transformer("archaisms");
    return document -> {
      int words = new StringTokenizer(document.text()).countTokens();
      if (words < least) {
        return Detection.of("quaint", Score.abstain("it has under " + least + " words"));
      }
      List<Span> old = archaisms.alternatives(document).stream().map(Edit::extent).toList();
      double rate = 100.0 * old.size() / words;
      return Detection.of("quaint", Score.of(rate))
          .withEvidence(List.of(new Evidence("quaint", "old words", rate, old)));
    };
  }
}
