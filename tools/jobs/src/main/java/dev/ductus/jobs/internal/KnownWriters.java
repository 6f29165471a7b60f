package dev.ductus.jobs.internal;

import dev.ductus.Corpus;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.Folders;
import dev.ductus.formats.PanVerification;
import dev.ductus.jobs.InputFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A case's known writers or its reference, and where they were read.
 *
 * @param corpus the writers
 * @param named the paths that the user gave; none if the texts were in memory
 * @param files the files that those stood for
 */
public record KnownWriters(Corpus corpus, List<Path> named, List<Path> files) {
  /** Returns writers whose texts were in memory. */
  public static KnownWriters of(Corpus corpus) {
    return new KnownWriters(corpus, List.of(), List.of());
  }

  /** Returns the writers of a corpus that has been read. */
  public static KnownWriters of(Path path, CorpusFiles read) {
    return new KnownWriters(read.corpus(), List.of(path), read.files());
  }

  /** Reads the one writer of some texts, profiles or folders. */
  public static KnownWriters one(List<Path> paths, InputFiles files) {
    return new KnownWriters(
        Corpus.of(Verifier.KNOWN, files.author(paths)),
        List.copyOf(paths),
        paths.stream().flatMap(path -> Folders.files(path).stream()).toList());
  }

  /** Reads a reference from a corpus in any layout, or from PAN's problems. */
  public static KnownWriters reference(Path path, Consumer<String> warnings) {
    if (!PanVerification.holdsProblems(path)) {
      return of(path, CorpusFiles.readReference(path, warnings));
    }
    Corpus writers = Verifier.referenceOf(PanVerification.read(path, warnings));
    return new KnownWriters(writers, List.of(path), Folders.files(path));
  }
}
