package dev.ductus.metrics.safety;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Kind;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;
import java.util.Optional;

/** Provides {@code safety}. Until it is fitted, the source stands for the author's known texts. */
@AutoService(MetricProvider.class)
public final class SafetyProvider implements MetricProvider {
  private static final String AUTHOR = "author";

  /** A risk must count typography, and may err high where a verdict would abstain. */
  private static final Options FOR_RISK =
      Options.of("typography", "typed").with("fallback", "posts");

  private static final Option<String> DETECTOR =
      Option.text("detector", "authorship", "A verifier that gives log10 likelihood ratios.")
          .literal();

  @Override
  public Descriptor describe() {
    return Descriptor.of(
            "safety", "How little a verifier can tell that the author wrote the rewrite.")
        .withOptions(DETECTOR)
        .withScale("0 (exposed) to 1: its probability, from even odds, that someone else wrote it");
  }

  @Override
  public Metric create(Options options, Context context) {
    String id = options.get(DETECTOR);
    return new Safety(
        context.detector(id, context.offered(Kind.DETECTOR, id, FOR_RISK)), Optional.empty());
  }

  private record Safety(Detector verifier, Optional<Detector> fitted) implements Metric {
    @Override
    public Metric fit(Author author) {
      return new Safety(
          verifier,
          author.equals(Author.UNKNOWN) ? Optional.empty() : Optional.of(knowing(author)));
    }

    private Detector knowing(Author author) {
      return verifier.fit(Corpus.of(AUTHOR, author));
    }

    @Override
    public Score score(Document before, Document after) {
      Score ratio = fitted.orElseGet(() -> knowing(Author.of(before))).detect(after).score(AUTHOR);
      return ratio instanceof Score.Value log10
          ? Score.of(1 / (1 + Math.pow(10, log10.value())))
          : ratio;
    }

    @Override
    public void preload() {
      verifier.preload();
    }
  }
}
