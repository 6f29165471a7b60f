package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.auto.service.AutoService;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus embed}. */
@AutoService(Subcommand.class)
@Command(name = "embed", description = "Prints a text's vector: of its style, or by any model.")
public final class EmbedCommand extends Subcommand {
  private static final int LINES_AT_ONCE = 2048;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The text, or - for standard input.")
  @Nullable Path file;

  @Option(names = "--model", paramLabel = "NAME|DIR", description = "An encoder to use instead.")
  @Nullable String model;

  @Option(names = "--method", paramLabel = "ID", description = "An installed encoder's id.")
  @Nullable String method;

  @Option(names = "--precision", paramLabel = "full|half|int8", description = "How to compute.")
  @Nullable String precision;

  @Option(names = "--lines", description = "Embed each line by itself.")
  boolean lines;

  @Override
  int run(Toolkit kit) {
    Encoder encoder = encoder(kit);
    String text = read(file).text();
    List<String> texts = lines ? split(text) : List.of(text);
    int done = 0;
    for (List<String> group : Lists.partition(texts, LINES_AT_ONCE)) {
      for (Embedding embedding : encoder.encodeAll(Lists.transform(group, Document::of))) {
        ArrayNode vector = JsonNodeFactory.instance.arrayNode();
        for (float x : embedding.vector()) {
          vector.add(x);
        }
        print(vector);
      }
      done += group.size();
      kit.settings().progress().update("Embedding", done, texts.size());
    }
    return OK;
  }

  private Encoder encoder(Toolkit kit) {
    Options options = model == null ? Options.NONE : Options.of("model", model);
    String usual = model != null ? "sentence" : classic ? "habits" : "style";
    return kit.encoder(
        method == null ? usual : method,
        precision == null ? options : options.with("precision", precision));
  }

  private static List<String> split(String text) {
    List<String> all = Splitter.onPattern("\r?\n").splitToList(text);
    return all.get(all.size() - 1).isEmpty() ? all.subList(0, all.size() - 1) : all;
  }
}
