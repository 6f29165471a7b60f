package dev.ductus.formats;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Byline;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.documents.Format;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what is known of one writer from texts, tables of texts, profiles and folders of these. */
public final class KnownTexts {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");

  private final Inputs inputs;
  private final boolean oneWriter;
  private final Map<String, Document> documents = new LinkedHashMap<>();
  private final Map<Path, Set<String>> senders = new LinkedHashMap<>();
  private final Set<Path> seen = new HashSet<>();
  private final Set<Path> named = new HashSet<>();
  private Profile profile = Profile.EMPTY;

  private KnownTexts(Inputs inputs, boolean oneWriter) {
    this.inputs = inputs;
    this.oneWriter = oneWriter;
  }

  /**
   * Reads the paths. A file that is named twice counts once. A file inside a folder is passed over
   * with a warning if it is hidden, empty or not text, or is mail from someone other than the
   * sender of most of the rest. Each document keeps its {@linkplain Byline bylines}.
   *
   * @throws BadInputException if a named file cannot be used, a folder holds nothing that can, or a
   *     named table has several authors
   */
  public static Author read(List<Path> paths, Inputs inputs) {
    return new KnownTexts(inputs, true).read(paths, true);
  }

  /** Reads the paths within the standard limits, and pools them whoever wrote them. */
  public static Author read(List<Path> paths, Consumer<String> warnings) {
    return new KnownTexts(Inputs.standard(warnings), false).read(paths, true);
  }

  /** Reads the paths as {@link #read} does, but passes over any file that is empty or not text. */
  public static Author readUsable(List<Path> paths, Consumer<String> warnings) {
    return new KnownTexts(Inputs.standard(warnings), true).read(paths, false);
  }

  /**
   * Reads one text or profile from a stream, and touches no file.
   *
   * @throws BadInputException if it cannot be used, or is a table, whose rows may name files
   */
  public static Author read(String name, InputStream in, Inputs inputs) throws IOException {
    Document document = inputs.proseOrProfile(name, in);
    if (ProfileFile.isProfile(document.text())) {
      return Author.of(ProfileFile.read(name, document.text()));
    }
    if (name.matches("(?is).*\\.([ct]sv|(nd)?json|jsonl)")) {
      throw new BadInputException(name + ": is a table; give each of its texts by itself");
    }
    return Author.of(document);
  }

  private Author read(List<Path> paths, boolean insist) {
    for (Path path : paths) {
      boolean folder = Files.isDirectory(path);
      boolean usable = false;
      for (Path file : inputs.files(path)) {
        try {
          usable |= CorpusRow.isTable(file) ? addTable(file) : addFile(file, folder);
        } catch (BadInputException e) {
          if (insist && !folder) {
            throw e;
          }
          inputs.warnings().accept(e.getMessage() + "; passed over");
        }
      }
      if (insist && !usable) {
        throw new BadInputException(path + ": holds no text or profile");
      }
    }
    if (oneWriter) {
      dropReceivedMail();
    }
    // A profile that cannot be read is never passed over, so it is read outside the loop.
    List<Document> texts = new ArrayList<>();
    documents.forEach(
        (name, document) -> {
          if (ProfileFile.isProfile(document.text())) {
            profile = profile.plus(ProfileFile.read(name, document.text()));
          } else {
            texts.add(document);
          }
        });
    return new Author(texts, profile);
  }

  private boolean addFile(Path file, boolean inFolder) {
    Path absolute = file.toAbsolutePath().normalize();
    if (!inFolder) {
      named.add(absolute);
    }
    if (!seen.contains(absolute)) {
      Document document = inputs.proseOrProfile(file);
      seen.add(absolute);
      documents.put(file.toString(), document);
      if (Format.ofName(file.toString()).equals(Optional.of(Format.EML))) {
        document.bylines().stream()
            .filter(byline -> byline.origin() == Byline.Origin.AUTHOR_FIELD)
            .findFirst()
            .ifPresent(from -> senders.put(file, identities(from.text())));
      }
    }
    return true;
  }

  private boolean addTable(Path table) {
    if (seen.contains(table.toAbsolutePath().normalize())) {
      return true;
    }
    boolean usable = false;
    List<CorpusRow> rows = CorpusRow.read(table, inputs.warnings());
    for (CorpusRow row : oneWriter ? CorpusRow.ofOneAuthor(table, rows, inputs.warnings()) : rows) {
      if (row.file().isPresent()) {
        usable |= addFile(row.file().get(), false);
      } else {
        Optional<String> text = row.text(inputs.warnings());
        text.ifPresent(words -> documents.put(row.place(), Document.of(words)));
        usable |= text.isPresent();
      }
    }
    seen.add(table.toAbsolutePath().normalize());
    return usable;
  }

  /** Returns what a sender keeps from one account to the next: the login, and the name's words. */
  private static Set<String> identities(String from) {
    String bare = from.toLowerCase(Locale.ROOT).replaceFirst("@[^@]*$", "");
    return Stream.of(bare.split("<", -1))
        .map(part -> WORD.matcher(part).results().map(MatchResult::group).sorted())
        .map(words -> words.collect(Collectors.joining(" ")))
        .collect(Collectors.toSet());
  }

  /** A reply among the writer's mail is another's style, and names another person. */
  private void dropReceivedMail() {
    Map<String, Integer> counts = new HashMap<>();
    senders.values().forEach(all -> all.forEach(one -> counts.merge(one, 1, Integer::sum)));
    counts.values().removeIf(count -> count * 2 <= senders.size());
    Set<String> writer = new HashSet<>();
    senders.values().stream()
        .filter(sender -> !Collections.disjoint(sender, counts.keySet()))
        .forEach(writer::addAll);
    if (writer.isEmpty() && !senders.isEmpty()) {
      inputs.warnings().accept("The known mail has several senders, all read as one writer");
      return;
    }
    senders.forEach(
        (name, sender) -> {
          if (Collections.disjoint(sender, writer)
              && !named.contains(name.toAbsolutePath().normalize())) {
            documents.remove(name.toString());
            inputs
                .warnings()
                .accept(
                    name
                        + ": is not from the sender of most of the mail; passed over. To use it,"
                        + " name it beside the folder");
          }
        });
  }
}
