package dev.ductus.cli;

import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.model.StyleModel;
import java.io.File;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an encoder. */
final class EncoderChoice {
  @Option(names = "--method", paramLabel = "ID", description = "An installed encoder's id.")
  @Nullable String method;

  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description = "A folder from 'train encoder', or any encoder on the hub or in a folder.")
  @Nullable String model;

  @Option(names = "--precision", paramLabel = "full|half|int8", description = "How to compute.")
  @Nullable String precision;

  /** The paper's published checkpoint. */
  private static final String PAPER = "AnnaWegmann/Style-Embedding";

  Encoder create(Toolkit kit) {
    boolean paper = "paper".equals(method);
    String name = paper && model == null ? PAPER : model;
    boolean foreign = name != null && !new File(name, StyleModel.FILE).exists();
    String usual = foreign ? "sentence" : kit.settings().classic() ? "habits" : "style";
    Options options = name == null ? Options.NONE : Options.of("model", name);
    return kit.encoder(
        method == null || paper ? usual : method,
        precision == null ? options : options.with("precision", precision));
  }
}
