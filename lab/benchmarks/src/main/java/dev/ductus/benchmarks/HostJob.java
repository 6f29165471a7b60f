package dev.ductus.benchmarks;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Encoder;
import dev.ductus.Pipeline;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.ChangeReport;
import java.util.Locale;
import java.util.function.Function;

/** The default operator for each thing that a host asks for. */
enum HostJob {
  MASK,
  VERIFY,
  CHANGES,
  REWRITE,
  EMBED;

  /** Returns the job as a function of a text, whose values are equal if its results are. */
  Function<Document, Object> on(Toolkit kit, Author known) {
    return switch (this) {
      case MASK -> text(Pipeline.of(kit.transformer("mask").fit(known)));
      case REWRITE -> text(Pipeline.of(kit.transformer("formal")));
      case VERIFY -> {
        Detector detector = kit.detector("authorship").fit(Corpus.of("known", known));
        yield text -> detector.detect(text).scores();
      }
      case CHANGES -> {
        Detector detector = kit.detector("changes");
        yield text -> detector.detect(text).details(ChangeReport.class).orElseThrow();
      }
      case EMBED -> {
        Encoder encoder = kit.encoder(kit.settings().classic() ? "habits" : "style");
        yield encoder::encode;
      }
    };
  }

  private static Function<Document, Object> text(Pipeline pipeline) {
    return text -> pipeline.apply(text).text();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
