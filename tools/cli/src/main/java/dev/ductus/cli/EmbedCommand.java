package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Toolkit;
import dev.ductus.formats.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus embed}. */
@AutoService(Subcommand.class)
@Command(name = "embed", description = "Prints a text's vector: of its style, or by any model.")
public final class EmbedCommand extends Subcommand {
  private static final int LINES_AT_ONCE = 2048;

  @Parameters(
      paramLabel = "PATH",
      description = "The text, or - for standard input. Several files, or a folder, are pooled.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--lines", description = "Embed each line by itself.")
  boolean lines;

  @Option(names = "--evidence", description = "Print objects with 'vector' and 'evidence'.")
  boolean evidence;

  @Mixin EncoderChoice choice = new EncoderChoice();

  @Override
  int run(Toolkit kit) {
    Encoder encoder = choice.create(kit);
    List<String> files = contents();
    if (!lines) {
      List<Embedding> all = encoder.encodeAll(Lists.transform(files, Document::of));
      show(all.size() == 1 ? all.get(0) : Embedding.pool(all));
      return OK;
    }
    List<String> texts = files.stream().flatMap(text -> split(text).stream()).toList();
    int done = 0;
    for (List<String> group : Lists.partition(texts, LINES_AT_ONCE)) {
      encoder.encodeAll(Lists.transform(group, Document::of)).forEach(this::show);
      done += group.size();
      kit.settings().progress().update("Embedding", done, texts.size());
    }
    return OK;
  }

  private List<String> contents() {
    if (paths.isEmpty()) {
      return List.of(read(null).text());
    }
    List<String> texts = new ArrayList<>();
    for (Path path : paths) {
      List<Path> files = Files.isDirectory(path) ? Folders.files(path) : List.of(path);
      if (files.isEmpty()) {
        throw new BadInputException(path + ": holds no files");
      }
      files.forEach(file -> texts.add(read(file).text()));
    }
    return texts;
  }

  private void show(Embedding embedding) {
    ObjectNode whole = JsonNodeFactory.instance.objectNode().put("evidence", embedding.evidence());
    ArrayNode vector = whole.putArray("vector");
    for (float x : embedding.vector()) {
      vector.add(x);
    }
    print(evidence ? whole : vector);
  }

  private static List<String> split(String text) {
    List<String> all = Splitter.onPattern("\r?\n").splitToList(text);
    return all.get(all.size() - 1).isEmpty() ? all.subList(0, all.size() - 1) : all;
  }
}
