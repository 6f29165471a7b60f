package dev.ductus.formats;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Document;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Texts and profiles by author, in any of the field's layouts.
 *
 * <ul>
 *   <li>A folder for each author.
 *   <li>One folder of {@code author_-_title.txt} (faststylometry) or {@code author_title.txt}
 *       (stylo and idiolect), or {@code author - title.txt}. Any other name is all author, less a
 *       number that alone tells it from another.
 *   <li>JGAAP's CSV of author, path and title, where an empty author marks a questioned text.
 *   <li>CSV, TSV, JSON or JSON Lines with {@code author}, {@code text}, and optionally {@code
 *       source} or {@code thread}.
 * </ul>
 *
 * <p>A file that is hidden, empty, not text or only a few words long, or a row with no text, is
 * named in a warning and left out.
 */
public final class CorpusFiles {
  private static final int FEWEST_WORDS = 10;
  private static final Pattern WORD = Pattern.compile("\\S+");

  /**
   * A text or a profile.
   *
   * @param author who wrote it
   * @param name its file, or its line of a file
   * @param source the document or thread that it is part of, if the corpus says
   * @param content the text or the profile
   */
  public record Entry(String author, String name, Optional<String> source, Author content) {}

  private final Inputs inputs;
  private final Consumer<String> warnings;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, Path> questioned = new LinkedHashMap<>();
  private final Map<String, List<Author>> authors = new LinkedHashMap<>();
  private final Map<Path, String> seen = new HashMap<>();
  private final List<Path> files = new ArrayList<>();
  private boolean flat;

  private CorpusFiles(Inputs inputs) {
    this.inputs = inputs;
    this.warnings = inputs.warnings();
  }

  /** Reads a corpus within the standard limits. */
  public static CorpusFiles read(Path path, Consumer<String> warnings) {
    return read(path, Inputs.standard(warnings));
  }

  /**
   * Reads a corpus, and tells its layout from what it finds.
   *
   * @throws BadInputException if it is missing, has no authors, or has a bad row or profile
   */
  public static CorpusFiles read(Path path, Inputs inputs) {
    CorpusFiles corpus = new CorpusFiles(inputs);
    if (Files.isDirectory(path)) {
      corpus.readFolder(path);
    } else if (CorpusRow.isTable(path)) {
      corpus.readTable(path);
    } else {
      TextFile.read(path);
      corpus.addFile(AuthorNames.of(path), path);
    }
    if (corpus.authors.isEmpty()) {
      throw new BadInputException(path + ": holds no texts by a named author");
    }
    corpus.warnOfLikeNames(path);
    return corpus;
  }

  /**
   * Reads a population. If one folder's file names give a single author, as {@code doc_1.txt} and
   * {@code doc_2.txt} do, each file is taken to be by another writer.
   */
  public static CorpusFiles readReference(Path path, Consumer<String> warnings) {
    CorpusFiles corpus = read(path, warnings);
    if (corpus.flat && corpus.authors.size() == 1 && corpus.entries.size() > 1) {
      warnings.accept(
          path + ": the names give one author, so each file is taken as another writer's");
      corpus.authors.clear();
      corpus.entries.forEach(entry -> corpus.authors.put(entry.name(), List.of(entry.content())));
    }
    return corpus;
  }

  private void readFolder(Path folder) {
    List<Path> all = inputs.files(folder);
    List<Path> children = Folders.children(folder);
    flat = children.stream().noneMatch(Files::isDirectory);
    List<Path> loose = all.stream().filter(file -> flat && !CorpusRow.isTable(file)).toList();
    Function<Path, String> names = AuthorNames.among(folder, loose, warnings);
    for (Path child : children) {
      if (Files.isDirectory(child)) {
        readAuthor(child);
      } else if (CorpusRow.isTable(child)) {
        warnings.accept(child + ": is a table; passed over. To use it, name it as the corpus");
      } else if (flat || Inputs.isProfile(child)) {
        addFile(names.apply(child), child);
      } else {
        warnings.accept(child + ": is in no author's folder; passed over");
      }
    }
  }

  private void readAuthor(Path folder) {
    String author = String.valueOf(folder.getFileName());
    List<Path> texts = Folders.files(folder);
    if (texts.isEmpty()) {
      warnings.accept(folder + ": holds no files; passed over");
    }
    for (Path file : texts) {
      if (!CorpusRow.isTable(file)) {
        addFile(author, file);
        continue;
      }
      try {
        files.add(file);
        CorpusRow.ofOneAuthor(file, CorpusRow.read(file, warnings), warnings)
            .forEach(row -> addRow(author, row));
      } catch (BadInputException e) {
        warnings.accept(e.getMessage() + "; passed over");
      }
    }
  }

  private void readTable(Path table) {
    files.add(table);
    for (CorpusRow row : CorpusRow.read(table, warnings)) {
      String author = row.require(Column.AUTHOR).replace('\u00A0', ' ').strip();
      if (author.isEmpty() && row.file().isPresent()) {
        questioned.put(row.get(Column.PATH), row.file().get());
      } else if (row.hasAuthor(warnings)) {
        addRow(author, row);
      }
    }
  }

  private void addRow(String author, CorpusRow row) {
    if (row.file().isPresent()) {
      addFile(author, row.file().get());
      return;
    }
    Optional<String> source =
        Stream.of(Column.SOURCE, Column.THREAD).map(row::get).filter(s -> !s.isEmpty()).findFirst();
    row.text(warnings)
        .map(text -> new Entry(composed(author), row.place(), source, Author.of(Document.of(text))))
        .ifPresent(this::add);
  }

  private void addFile(String name, Path file) {
    String author = composed(name);
    String earlier = seen.putIfAbsent(file.toAbsolutePath().normalize(), author);
    if (earlier != null) {
      if (!earlier.equals(author)) {
        throw new BadInputException(
            "%s: is listed under both '%s' and '%s'".formatted(file, earlier, author));
      }
      warnings.accept(file + ": is listed twice, and counts once");
      return;
    }
    authors.computeIfAbsent(author, unused -> new ArrayList<>());
    Document document;
    try {
      document = inputs.proseOrProfile(file);
    } catch (BadInputException e) {
      warnings.accept(e.getMessage() + "; passed over");
      return;
    }
    files.add(file);
    if (ProfileFile.isProfile(document.text())) {
      Author profile = Author.of(ProfileFile.read(file.toString(), document.text()));
      add(new Entry(author, file.toString(), Optional.empty(), profile));
    } else if (WORD.matcher(document.text()).results().limit(FEWEST_WORDS).count() < FEWEST_WORDS) {
      warnings.accept(file + ": too little text (under " + FEWEST_WORDS + " words); passed over");
    } else {
      add(new Entry(author, file.toString(), Optional.empty(), Author.of(document)));
    }
  }

  /** macOS stores the accents of file names apart from their letters. */
  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  private void add(Entry entry) {
    entries.add(entry);
    authors.computeIfAbsent(entry.author(), unused -> new ArrayList<>()).add(entry.content());
  }

  private void warnOfLikeNames(Path path) {
    Map<String, String> folded = new HashMap<>();
    for (String name : authors.keySet()) {
      String other = folded.putIfAbsent(bare(name), name);
      if (other != null) {
        warnings.accept("%s: '%s' and '%s' are taken as two authors".formatted(path, other, name));
      }
    }
  }

  /** Drops what a slip in typing changes: case, width, accents, spacing and punctuation. */
  private static String bare(String name) {
    String letters =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .replaceAll("[\\p{P}\\p{Z}\\p{Cf}\\p{InCombiningDiacriticalMarks}]", "");
    return letters.toLowerCase(Locale.ROOT);
  }

  /** Returns every author, even one none of whose files could be used. */
  public Corpus corpus() {
    Map<String, Author> all = new HashMap<>();
    authors.forEach(
        (name, parts) -> all.put(name, parts.stream().reduce(Author.UNKNOWN, Author::plus)));
    return new Corpus(all);
  }

  /** Returns the texts and profiles, in the order read. */
  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Returns the files that a table lists with no author, by their paths as typed, in order. */
  public Map<String, Path> questioned() {
    return new LinkedHashMap<>(questioned);
  }

  /** Returns the files on which the corpus depends. */
  public List<Path> files() {
    return List.copyOf(files);
  }
}
