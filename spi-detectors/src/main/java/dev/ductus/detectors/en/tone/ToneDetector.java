package dev.ductus.detectors.en.tone;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.language.BundledResource;
import dev.ductus.language.NgramModel;
import dev.ductus.language.SnowballStopWords;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.spi.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the detectors of tone share: their n-gram models, and silence on text that they cannot read.
 */
abstract class ToneDetector implements Detector {
  private static final Predicate<String> FOREIGN =
      Stream.of("french", "spanish", "german", "italian", "portuguese", "dutch")
          .map(SnowballStopWords::of)
          .reduce(word -> false, Predicate::or)
          .and(word -> word.length() > 1 && !StopWords.contains(word));

  final Context context;
  final String label;

  ToneDetector(Context context, String label) {
    this.context = context;
    this.label = label;
  }

  /** Returns the abstention that is due to a text with no words, or in another language. */
  final Optional<Detection> unreadable(Document document) {
    List<String> words = Words.of(document.text());
    if (words.isEmpty()) {
      return Optional.of(abstain("the text has no words"));
    }
    return context.analyzer().understands(document) && !isForeignPhrase(words, document.text())
        ? Optional.empty()
        : Optional.of(abstain("the text does not look like English"));
  }

  /** Returns an abstention under each of the detector's labels. */
  Detection abstain(String reason) {
    return Detection.of(label, Score.abstain(reason));
  }

  /** The analyzer gives a few words the benefit of the doubt, and a comment may be no longer. */
  private boolean isForeignPhrase(List<String> words, String text) {
    if (words.stream().filter(word -> word.length() > 2).anyMatch(StopWords::contains)
        || words.stream().noneMatch(FOREIGN)) {
      return false;
    }
    // A word with a capital may be a name, and one in an address has no language.
    List<String> longer =
        Splitter.on(CharMatcher.whitespace())
            .splitToStream(text)
            .filter(piece -> !piece.contains("@") && !piece.contains("://"))
            .flatMap(piece -> Words.of(piece).stream().filter(piece::contains))
            .filter(word -> word.matches("\\p{L}{3,}"))
            .toList();
    long unknown = longer.stream().filter(word -> !Morphology.of(context).knows(word)).count();
    return unknown >= 2 && 3 * unknown >= 2L * longer.size();
  }

  /** Returns the n-gram model that is named after a label. */
  final NgramModel model(String name) {
    return context.shared(
        NgramModel.class,
        name,
        () -> {
          try (InputStream in = BundledResource.open(ToneDetector.class, name + ".bin.gz")) {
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
