package dev.ductus.example.host;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.DuctusException;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Calls each operator once with the default settings, and prints a line for each that refuses. */
final class EveryOperator {
  private EveryOperator() {}

  public static void main(String[] args) throws IOException {
    Document text = Document.of(Files.readString(Path.of(args[0])));
    try (Toolkit kit = Toolkit.load()) {
      kit.failures().forEach(System.out::println);
      for (Kind kind : Kind.values()) {
        for (Descriptor operator : kit.descriptors(kind)) {
          boolean unnamed = operator.id().equals("classifier");
          try {
            call(
                kit,
                kind,
                operator.id(),
                unnamed ? Options.of("model", "any") : Options.NONE,
                text);
          } catch (DuctusException e) {
            System.out.println(kind + " " + operator.id() + ": " + e.getMessage());
          }
        }
      }
    }
  }

  private static Object call(Toolkit kit, Kind kind, String id, Options options, Document text) {
    return switch (kind) {
      case TRANSFORMER -> kit.transformer(id, options).propose(text);
      case DETECTOR -> kit.detector(id, options).fit(Corpus.of("a", Author.of(text))).detect(text);
      case METRIC -> kit.metric(id, options).score(text, Document.of("We left."));
      case ENCODER -> kit.encoder(id, options).encode(text);
      case PROFILER -> kit.profiler(id, options).profile(List.of(text));
      case ANALYZER -> kit.analyzer().sentences(text);
    };
  }
}
