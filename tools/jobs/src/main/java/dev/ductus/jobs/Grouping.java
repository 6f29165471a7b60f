package dev.ductus.jobs;

import com.google.common.collect.Maps;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.Clustering;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Groups files, or their lines, by style.
 *
 * <pre>{@code
 * GroupingReport report = Grouping.of(kit).group(List.of(Path.of("letters")), files);
 * Files.writeString(Path.of("tree.html"), report.toHtml());
 * }</pre>
 *
 * <p>Immutable and thread-safe. A text that is not English, and a folder's file that is empty or
 * unreadable, is left out with a warning. Fewer than two texts are a {@link BadInputException}.
 */
public final class Grouping {
  private static final Pattern WORD = Pattern.compile("\\S++");
  private static final int FEW_WORDS = 10;
  private static final int MOST_NAMED = 10;
  private static final double WEAK_SILHOUETTE = 0.25;

  private final Toolkit kit;
  private final Embedder embedder;
  private final @Nullable Integer groups;
  private final boolean lines;

  private Grouping(Toolkit kit, Embedder embedder, @Nullable Integer groups, boolean lines) {
    this.kit = kit;
    this.embedder = embedder;
    this.groups = groups;
    this.lines = lines;
  }

  /** Groups whole files by their style vectors, into the number of groups that fits best. */
  public static Grouping of(Toolkit kit) {
    return of(kit, Embedder.of(kit));
  }

  /** Groups by this embedder's vectors. */
  public static Grouping of(Toolkit kit, Embedder embedder) {
    return new Grouping(kit, embedder, null, false);
  }

  /** Returns a copy that makes exactly so many groups. */
  public Grouping withGroups(int groups) {
    return new Grouping(kit, embedder, groups, lines);
  }

  /** Returns a copy that takes each line for a text, or does not. */
  public Grouping withLines(boolean lines) {
    return new Grouping(kit, embedder, groups, lines);
  }

  /** Groups these files, and those in these folders. */
  public GroupingReport group(List<Path> paths, InputFiles files) {
    Map<String, Document> texts = new LinkedHashMap<>();
    List<String> warnings = new ArrayList<>();
    boolean complete = true;
    for (Path file : paths.stream().flatMap(p -> InputFiles.list(p).stream()).distinct().toList()) {
      try {
        add(files.open(file), texts, warnings);
      } catch (BadInputException e) {
        if (paths.contains(file)) {
          throw e;
        }
        warnings.add(e.getMessage() + "; left out");
        complete = false;
      }
    }
    List<String> slight = List.copyOf(Maps.filterValues(texts, Grouping::isSlight).keySet());
    if (!slight.isEmpty()) {
      warnings.add(
          "%s: under %d words, too few to group with trust"
              .formatted(DisplayText.some(slight, MOST_NAMED), FEW_WORDS));
    }
    warnings.forEach(files::warn);
    if (texts.size() < 2) {
      throw new BadInputException(
          (paths.isEmpty() ? "No files" : paths.get(0))
              + ": grouping takes at least two English texts");
    }
    List<Document> documents = List.copyOf(texts.values());
    List<Embedding> vectors = embedder.encoder().encodeAll(documents);
    Clustering clustering =
        groups == null
            ? Clustering.of(documents, vectors)
            : Clustering.of(documents, vectors, groups);
    if (clustering.groups().size() > 1 && clustering.silhouette() < WEAK_SILHOUETTE) {
      String overlap = "the groups overlap much, and may be due to chance";
      warnings.add(overlap);
      files.warn(overlap);
    }
    return new GroupingReport(
        List.copyOf(texts.keySet()), documents, vectors, clustering, warnings, complete);
  }

  private void add(DocumentFile file, Map<String, Document> texts, List<String> warnings) {
    String whole = (lines ? TextFile.of(file).document() : file.document()).text();
    List<String> parts = lines ? List.of(whole.split("\n", -1)) : List.of(whole);
    for (int i = 0; i < parts.size(); i++) {
      String name = lines ? file.name() + ":" + (i + 1) : file.name();
      Document text = Document.of(parts.get(i));
      if (!kit.analyzer().understands(text)) {
        warnings.add(name + ": is not in English; left out");
      } else if (!text.text().isBlank()) {
        texts.put(name, text);
      }
    }
  }

  private static boolean isSlight(Document text) {
    return WORD.matcher(text.text()).results().limit(FEW_WORDS).count() < FEW_WORDS;
  }
}
