package dev.ductus.detectors.en.tone;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.language.BundledResource;
import dev.ductus.language.NgramModel;
import dev.ductus.language.Words;
import dev.ductus.spi.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** What the detectors of tone share: one label, and silence on text that they cannot read. */
abstract class ToneDetector implements Detector {
  final Context context;
  final String label;

  ToneDetector(Context context, String label) {
    this.context = context;
    this.label = label;
  }

  /** Returns the abstention that is due to a text with no words, or in another language. */
  final Optional<Detection> unreadable(Document document) {
    if (Words.spans(document.text()).isEmpty()) {
      return Optional.of(Detection.of(label, Score.abstain("the text has no words")));
    }
    return context.analyzer().understands(document)
        ? Optional.empty()
        : Optional.of(Detection.of(label, Score.abstain("the text does not look like English")));
  }

  /** Returns the n-gram model that is named after the label. */
  final NgramModel model() {
    return context.shared(
        NgramModel.class,
        label,
        () -> {
          try (InputStream in = BundledResource.open(ToneDetector.class, label + ".bin.gz")) {
            return NgramModel.read(in);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  @Override
  public final void preload() {
    detect(Document.of("The models load now. It is good that they do."));
  }
}
