package dev.ductus.evaluation.changes;

import com.google.common.collect.Lists;
import dev.ductus.Analyzer;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.detectors.changes.model.DocumentUnit;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.formats.Folders;
import dev.ductus.formats.PostFiles;
import dev.ductus.formats.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One text by one author.
 *
 * @param subject what an author's texts on one topic share
 * @param field what different authors' texts on related topics share
 * @param paragraphs its paragraphs, each on one line
 */
public record SpliceSource(String author, String subject, String field, List<String> paragraphs) {
  /** The Brennan-Greenstadt corpus cuts texts into numbered files, which name the text last. */
  private static final Pattern CHUNK = Pattern.compile("[a-z]+_\\d+_(\\d+)\\.txt");

  /** Files that span two texts, are written in disguise, or may be by someone else. */
  private static final Pattern UNFIT =
      Pattern.compile(
          "(?:[a-z]+_\\d+(?:_\\d+){2,}|.*_(?:obfuscation|imitation|verification).*|unknown)\\.txt");

  /** The sentences of a paragraph, where a corpus has lost its own. */
  private static final int SENTENCES = 5;

  private record Raw(String author, String subject, String field, String text) {}

  /** Copies the paragraphs. */
  public SpliceSource {
    paragraphs = List.copyOf(paragraphs);
  }

  /**
   * Reads a file of posts, a folder with a {@code labels.tsv} of file and author, or a folder with
   * a folder for each author. A text that occurs twice counts once.
   *
   * @throws BadInputException if there is no text
   */
  public static List<SpliceSource> read(Path path, Analyzer analyzer) {
    List<Raw> texts;
    if (!Files.isDirectory(path)) {
      texts =
          PostFiles.read(path).stream()
              .map(post -> new Raw(post.author(), post.thread(), post.domain(), post.text()))
              .toList();
    } else {
      texts = Files.exists(path.resolve("labels.tsv")) ? labelled(path) : inFolders(path);
    }
    Set<String> seen = new HashSet<>();
    List<SpliceSource> sources = new ArrayList<>();
    for (Raw raw : texts) {
      if (seen.add(raw.text())) {
        List<String> paragraphs =
            DocumentUnit.of(raw.text(), Granularity.PARAGRAPH, analyzer).stream()
                .map(passage -> passage.span().of(raw.text()).replaceAll("\\h*\\R\\s*", " "))
                .toList();
        String subject = raw.subject().isEmpty() ? "text " + sources.size() : raw.subject();
        sources.add(
            new SpliceSource(raw.author(), subject, raw.field(), regrouped(paragraphs, analyzer)));
      }
    }
    if (sources.isEmpty()) {
      throw new BadInputException(
          path + ": holds no labels.tsv, and no folder of an author's texts");
    }
    return sources;
  }

  /** Some corpora put each sentence on a line, or a whole text on one. Essays have neither form. */
  private static List<String> regrouped(List<String> lines, Analyzer analyzer) {
    String text = String.join(" ", lines);
    List<Span> sentences = analyzer.sentenceSpans(Document.of(text));
    boolean bySentence = lines.size() > 2 * SENTENCES && sentences.size() < 1.3 * lines.size();
    boolean whole = lines.size() == 1 && sentences.size() > 4 * SENTENCES;
    return bySentence || whole
        ? Lists.partition(sentences, SENTENCES).stream()
            .map(group -> group.get(0).union(group.get(group.size() - 1)).of(text))
            .toList()
        : lines;
  }

  private static List<Raw> labelled(Path folder) {
    List<Raw> texts = new ArrayList<>();
    for (String line : TextFile.read(folder.resolve("labels.tsv")).text().lines().toList()) {
      String[] fields = line.split("\t", -1);
      if (fields.length > 1
          && fields[0].endsWith(".txt")
          && !fields[1].matches("(?i)|disputed|unknown|joint|.*(?:\\+|[ _-]and[ _-]).*")) {
        String text = TextFile.read(folder.resolve(fields[0])).text();
        texts.add(new Raw(fields[1], "", folder.toString(), text));
      }
    }
    return texts;
  }

  private static List<Raw> inFolders(Path root) {
    List<Raw> texts = new ArrayList<>();
    for (Path folder : Folders.children(root).stream().filter(Files::isDirectory).toList()) {
      Map<String, String> whole = new LinkedHashMap<>();
      for (Path file : Folders.files(folder)) {
        String name = String.valueOf(file.getFileName());
        if (name.endsWith(".txt") && !UNFIT.matcher(name).matches()) {
          Matcher chunk = CHUNK.matcher(name);
          String key = chunk.matches() ? chunk.group(1) : file.toString();
          whole.merge(key, TextFile.read(file).text().strip(), (a, b) -> a + " " + b);
        }
      }
      whole.values().forEach(text -> texts.add(new Raw(folder.toString(), "", "", text)));
    }
    return texts;
  }

  @Override
  public String toString() {
    return "SpliceSource[" + paragraphs.size() + " paragraphs]";
  }
}
