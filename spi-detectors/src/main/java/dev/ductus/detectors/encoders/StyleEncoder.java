package dev.ductus.detectors.encoders;

import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.detectors.style.model.FrozenBase;
import dev.ductus.detectors.style.model.ParagraphWindows;
import dev.ductus.detectors.style.model.StateReader;
import dev.ductus.detectors.style.model.StyleModel;
import dev.ductus.models.BatchEncoder;
import dev.ductus.models.Precision;
import dev.ductus.models.WeightsFile;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives a text the mean of its windows' unit vectors, weighted by their words. The mean is left as
 * it is, so that pooling texts is the same as pooling all their windows.
 *
 * @param precision how the base computes, or null if the encoder may not use one
 */
record StyleEncoder(Context context, WeightsFile source, @Nullable Precision precision)
    implements BatchEncoder {
  static final Option<Optional<Path>> FOLDER =
      Option.path(
          "model", "A folder from 'ductus train encoder', in place of the shipped weights.");

  /** Enough to batch well, and few enough that a book's states never sit in memory together. */
  private static final int WINDOWS_AT_ONCE = 512;

  /** Returns the weights in the user's folder, or else in a shipped one. */
  static WeightsFile weights(String id, String shipped, Options options) {
    return options
        .get(FOLDER)
        .map(folder -> WeightsFile.at(id, folder.resolve(StyleModel.FILE)))
        .orElseGet(() -> WeightsFile.shipped(id, shipped + StyleModel.FILE, StyleEncoder.class));
  }

  @Override
  public List<Embedding> encodeAll(List<Document> documents) {
    StyleModel model = source.load(context, StyleModel.class, StyleModel::read);
    Function<List<String>, List<float[]>> reader =
        model
            .base()
            .map(this::reader)
            .orElse(windows -> Collections.nCopies(windows.size(), new float[0]));
    List<List<String>> texts =
        documents.stream().map(text -> ParagraphWindows.of(text.text())).toList();
    List<Embedding> encoded = new ArrayList<>();
    for (List<String> windows :
        Lists.partition(texts.stream().flatMap(List::stream).toList(), WINDOWS_AT_ONCE)) {
      Cancellation.check();
      List<float[]> states = reader.apply(windows);
      for (int i = 0; i < windows.size(); i++) {
        encoded.add(model.encode(windows.get(i), states.get(i)));
      }
    }
    List<Embedding> pooled = new ArrayList<>();
    int from = 0;
    for (List<String> text : texts) {
      pooled.add(model.pool(encoded.subList(from, from + text.size())));
      from += text.size();
    }
    return List.copyOf(pooled);
  }

  private Function<List<String>, List<float[]>> reader(FrozenBase base) {
    if (precision == null) {
      throw new BadInputException(source + ": needs a base model, so use the encoder 'style'");
    }
    StateReader reader = StateReader.load(context, base.name(), base.layers(), precision);
    if (!reader.base().sha256().equals(base.sha256())) {
      throw new BadInputException(
          "%s: was trained on another %s, with SHA-256 %s"
              .formatted(source, base.name(), base.sha256()));
    }
    return reader::read;
  }
}
