package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Pipeline;
import dev.ductus.Reason;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.Format;
import dev.ductus.documents.Rewrite;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that rewrite a text share: its input, its locks and how a result is shown. */
abstract class RewritingCommand extends Subcommand {
  private static final int LINES_AT_ONCE = 64;

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The text; - is standard input.")
  @Nullable Path file;

  @Option(names = "--protect", paramLabel = "PHRASE", description = "Never change this phrase.")
  List<String> protect = new ArrayList<>();

  @Option(names = "--strict", description = "Withhold a partial or refused rewrite, and exit 4.")
  boolean strict;

  @Option(names = "-i", paramLabel = "DIR", description = "A folder of texts to do as a batch.")
  @Nullable Path batch;

  @Option(
      names = "-o",
      paramLabel = "PATH",
      description = "The file to write, in the input's format; or a batch's folder.")
  @Nullable Path output;

  @Option(names = "--html", paramLabel = "FILE", description = "Save a side-by-side report.")
  @Nullable Path html;

  /** A file, what the pipeline made of its prose, and that put back into the file. */
  private record Done(DocumentFile input, Result result, Rewrite rewrite) {}

  /** Returns the file to rewrite in place of the one that was read. */
  DocumentFile prepare(DocumentFile input) {
    return input;
  }

  /** Adds what this command alone reports to a result's JSON. */
  void describe(Result result, ObjectNode report) {}

  @Override
  final boolean isBatch() {
    return batch != null;
  }

  /** Rewrites the file, standard input or the batch's folder, and returns the exit status. */
  final int rewrite(Toolkit kit, Pipeline pipeline) {
    if (batch != null) {
      return new BatchRun(this, kit.settings())
          .overFolder(batch, batchOutput(), this::suffix, input -> answer(run(pipeline, input)));
    }
    DocumentFile input = open(file);
    boolean asText = output != null && wantsText(input, output);
    Done done = run(pipeline, input);
    boolean withheld = isWithheld(done.result());
    if (!withheld && html != null) {
      save(html, RewritePage.of(input.name(), done.result(), warnings(done)).html());
    }
    if (!withheld && output != null) {
      byte[] bytes =
          asText ? (done.result().text() + "\n").getBytes(UTF_8) : done.rewrite().bytes();
      OutputFiles.write(output, bytes, filesRead());
    }
    if (json) {
      print(toJson(done));
    } else if (!withheld && output == null) {
      show(done);
    }
    return withheld ? WITHHELD : OK;
  }

  /** Rewrites each line of the input by itself, to exactly one line. */
  final int rewriteLines(Toolkit kit, Pipeline pipeline) {
    if (batch != null || output != null || html != null) {
      throw new BadInputException("--lines writes to standard output, without -i, -o or --html");
    }
    TextFile input = read(file);
    List<String> lines = input.lines();
    int status = OK;
    int number = 0;
    for (List<String> group : Lists.partition(lines, LINES_AT_ONCE)) {
      for (Result result :
          pipeline.applyAll(group.stream().map(Document::of).map(this::locked).toList())) {
        announce(input.name() + ": line " + ++number, result);
        status = isWithheld(result) ? WITHHELD : status;
        if (json) {
          print(toJson(result));
        } else {
          printText((isWithheld(result) ? "" : result.text().replace('\n', ' ')) + "\n");
        }
      }
      kit.settings().progress().update("Rewriting", number, lines.size());
    }
    return status;
  }

  final Path batchOutput() {
    if (output == null || file != null || html != null) {
      throw new BadInputException("A batch takes both -i and -o, and neither FILE nor --html");
    }
    return output;
  }

  final Document locked(Document document) {
    return protect.stream().reduce(document, Document::protect, (a, b) -> b);
  }

  final boolean isWithheld(Result result) {
    return strict
        && (result.status() == Result.Status.PARTIAL || result.status() == Result.Status.REFUSED);
  }

  /** Says on standard error whatever the text itself does not show. */
  void announce(String name, Result result) {
    result.warnings().forEach(warning -> warn(name + ": " + warning));
    result.refusal().ifPresent(reason -> warn(name + ": left unchanged, because " + reason));
    if (result.status() == Result.Status.PARTIAL) {
      warn(
          name
              + ": only partly done"
              + (RewritePage.isShortAllOver(result)
                  ? ""
                  : "; passages left untreated: " + result.untreated().size()));
    }
    if (isWithheld(result)) {
      err().println("ductus: " + Reports.printable(name) + ": withheld by --strict");
    }
  }

  private Done run(Pipeline pipeline, DocumentFile read) {
    DocumentFile input = prepare(read);
    input.warnings().stream()
        .filter(warning -> !read.warnings().contains(warning))
        .forEach(warning -> warn(input.name() + ": " + warning));
    Result result = pipeline.apply(locked(input.document()));
    Rewrite rewrite = input.rewrite(result.output());
    announce(input.name(), result);
    rewrite.warnings().forEach(warning -> warn(input.name() + ": " + warning));
    return new Done(input, result, rewrite);
  }

  /** Whether the output's name asks for the bare prose. It may not promise another format. */
  private static boolean wantsText(DocumentFile input, Path output) {
    Format written = input.format().isWritable() ? input.format() : Format.TEXT;
    Format named = Format.ofName(output.toString()).orElse(written);
    if (named == written || (named == Format.MARKDOWN && written == Format.TEXT)) {
      return false;
    }
    if (named != Format.TEXT) {
      throw new BadInputException(
          "%s: cannot be written from %s; name a %s file"
              .formatted(
                  output, input.name(), written == Format.TEXT ? ".txt" : written + " or .txt"));
    }
    return true;
  }

  private String suffix(Path input) {
    boolean writable = Format.ofName(input.toString()).map(Format::isWritable).orElse(true);
    return json ? ".json" : writable ? "" : ".txt";
  }

  private Optional<byte[]> answer(Done done) {
    if (isWithheld(done.result())) {
      return Optional.empty();
    }
    return Optional.of(json ? (toJson(done) + "\n").getBytes(UTF_8) : done.rewrite().bytes());
  }

  /** A text goes out as it was saved, so that no edit means the same bytes. */
  private void show(Done done) {
    Format format = done.input().format();
    if (format == Format.DOCX) {
      warn("This is the text alone. For a Word document with its formatting, add -o FILE.docx");
    }
    if (!format.isTextual()) {
      printText(done.rewrite().text() + "\n");
    } else if (Terminal.isInteractive()) {
      printText(done.rewrite().text());
    } else {
      out().writeBytes(done.rewrite().bytes());
    }
  }

  private static List<String> warnings(Done done) {
    List<String> all = new ArrayList<>(done.input().warnings());
    all.addAll(warnings(done.result()));
    all.addAll(done.rewrite().warnings());
    return all;
  }

  private static List<String> warnings(Result result) {
    List<String> all = new ArrayList<>(result.warnings());
    result.refusal().ifPresent(reason -> all.add("Left unchanged, because " + reason));
    return all;
  }

  private ObjectNode toJson(Done done) {
    DocumentFile input = done.input();
    ObjectNode root = toJson(done.result(), new CodePoints(input), warnings(done));
    if (!isWithheld(done.result())) {
      putRewrite(root, input.text(), done.rewrite().text(), done.rewrite().changes());
    }
    return input.format().isTextual() ? root : root.put("source", input.text());
  }

  /** Returns the JSON of a result whose input was a bare string. */
  final ObjectNode toJson(Result result) {
    Document rewritten = result.output();
    ObjectNode root = toJson(result, new CodePoints(rewritten.source()), warnings(result));
    if (!isWithheld(result)) {
      putRewrite(root, rewritten.source(), rewritten.text(), rewritten.changes());
    }
    return root;
  }

  private ObjectNode toJson(Result result, CodePoints offsets, List<String> warnings) {
    ObjectNode root = JsonNodeFactory.instance.objectNode().putNull("text");
    root.put("status", result.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    root.putArray("edits");
    ArrayNode untreated = root.putArray("untreated");
    result.untreated().forEach(span -> offsets.put(untreated.addObject(), span));
    warnings.forEach(root.putArray("warnings")::add);
    ArrayNode provenance = root.putArray("provenance");
    result.provenance().forEach(step -> provenance.add(Reports.provenance(step)));
    describe(result, root);
    return root;
  }

  private static void putRewrite(
      ObjectNode root, String before, String after, List<Change> changes) {
    CodePoints offsets = new CodePoints(before);
    ArrayNode edits = root.put("text", after).putArray("edits");
    for (Change change : changes) {
      offsets
          .put(edits.addObject(), change.source())
          .put("replacement", change.target().of(after))
          .put(
              "reason",
              change.reasons().stream().map(Reason::toString).collect(Collectors.joining("; ")));
    }
  }
}
