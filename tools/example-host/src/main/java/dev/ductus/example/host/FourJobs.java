package dev.ductus.example.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Encoder;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.documents.DocumentReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Masks, verifies, segments and rewrites a document. It downloads nothing. */
public final class FourJobs {
  private FourJobs() {}

  /**
   * Takes a document, another by a known writer, and a folder of exported models if there is one.
   */
  public static void main(String[] args) throws IOException {
    Document text = DocumentReader.standard().read(Path.of(args[0])).document();
    Author known = Author.of(DocumentReader.standard().read(Path.of(args[1])).document());
    Settings settings =
        args.length > 2
            ? Settings.defaults().withModelDirectory(Path.of(args[2]))
            : Settings.defaults().withClassic(true);
    try (Toolkit kit = Toolkit.load(settings)) {
      run(kit, text, known, new PrintStream(System.out, true, UTF_8));
    }
  }

  static void run(Toolkit kit, Document text, Author known, PrintStream out) {
    kit.failures().forEach(failure -> out.println("failure: " + failure));

    Result masked = Pipeline.of(kit.transformer("mask").fit(known)).apply(text);
    out.println("masked: " + masked.text());

    Detection verdict = kit.detector("authorship").fit(Corpus.of("known", known)).detect(text);
    out.println("log10 ratio: " + verdict.score("known"));

    Detection changes = kit.detector("changes").detect(text);
    out.println("changes: " + changes.details(ChangeReport.class).orElseThrow().probabilities());

    Result formal = Pipeline.of(kit.transformer("formal")).apply(text);
    out.println("formal: " + formal.text());

    Encoder style = kit.encoder(kit.settings().classic() ? "habits" : "style");
    out.println("likeness: " + style.encode(text).cosine(style.encodePooled(known.texts())));

    Stream.of(masked.warnings(), verdict.warnings(), changes.warnings(), formal.warnings())
        .flatMap(List::stream)
        .forEach(warning -> out.println("warning: " + warning));
  }
}
