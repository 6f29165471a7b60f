package dev.ductus.cli;

import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Embedder;
import dev.ductus.jobs.OperatorName;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an encoder. */
public final class EncoderChoice {
  @Option(names = "--method", paramLabel = "ID", description = "An installed encoder's id.")
  @Nullable String method;

  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description = "A folder from 'train encoder', or any encoder on the hub or in a folder.")
  @Nullable String model;

  @Option(names = "--precision", paramLabel = "full|half|int8", description = "How to compute.")
  @Nullable String precision;

  public Embedder embedder(Toolkit kit) {
    Options options = model == null ? Options.NONE : Options.of("model", model);
    options = precision == null ? options : options.with("precision", precision);
    return method == null
        ? Embedder.of(kit, options)
        : Embedder.of(kit, new OperatorName(method, options));
  }
}
