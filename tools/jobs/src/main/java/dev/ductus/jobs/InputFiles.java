package dev.ductus.jobs;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Profile;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.Folders;
import dev.ductus.formats.Inputs;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.TextFile;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads a job's texts, known texts and corpora from files and folders.
 *
 * <pre>{@code
 * InputFiles files = InputFiles.standard(System.err::println);
 * DocumentFile note = files.open(Path.of("note.docx"));
 * Author suspect = files.author(List.of(Path.of("letters")));
 * }</pre>
 *
 * <p>Immutable. In a batch, several threads may send warnings at once. A path that is named and
 * cannot be used, such as an empty folder, is a {@link BadInputException} that names it. Such a
 * file inside a folder is passed over with a warning.
 */
public final class InputFiles {
  private final Inputs inputs;
  private final Function<Path, DocumentFile> opener;

  private InputFiles(Inputs inputs, Function<Path, DocumentFile> opener) {
    this.inputs = inputs;
    this.opener = opener;
  }

  /** Reads within the standard limits. No warning quotes a text. */
  public static InputFiles standard(Consumer<String> warnings) {
    return of(DocumentReader.standard(), warnings);
  }

  /** Reads within this reader's limits. */
  public static InputFiles of(DocumentReader reader, Consumer<String> warnings) {
    Inputs inputs = new Inputs(reader, warnings);
    return new InputFiles(inputs, inputs::open);
  }

  /**
   * Returns a copy whose {@link #open} is this function, as to force a format or to take {@code -}
   * for standard input. Known texts and corpora are read as before.
   */
  public InputFiles withOpener(Function<Path, DocumentFile> opener) {
    return new InputFiles(inputs, opener);
  }

  /** Returns the files at any depth of a folder, in name order, or the path if it is no folder. */
  public static List<Path> list(Path path) {
    return Folders.files(path);
  }

  /** Reads a text to work on, which may be empty. */
  public DocumentFile open(Path file) {
    return opener.apply(file);
  }

  /** Reads a stream to its end. The name stands for it in messages, and may tell its format. */
  public DocumentFile open(String name, InputStream in) {
    try {
      return inputs.announced(inputs.reader().read(name, in));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Reads one writer's texts and profiles, and folders of either. No paths give a stranger. */
  public Author author(List<Path> paths) {
    return KnownTexts.read(paths, inputs);
  }

  /** Reads one text or profile of a writer from a stream. A table is refused. */
  public Author author(String name, InputStream in) {
    try {
      return KnownTexts.read(name, in, inputs);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private static BadInputException unreadable(String name, IOException error) {
    return new BadInputException(name + ": " + IoErrors.cause(error), error);
  }

  /** Reads a profile, and refuses any other file. */
  public Profile profile(Path file) {
    return ProfileFile.read(file.toString(), TextFile.read(file).text());
  }

  /** Reads writers from a folder for each, files named {@code author_title.txt}, or a table. */
  public Corpus corpus(Path path) {
    return CorpusFiles.read(path, inputs).corpus();
  }

  Inputs inputs() {
    return inputs;
  }

  void warn(String warning) {
    inputs.warnings().accept(warning);
  }
}
