package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.DuctusException;
import dev.ductus.formats.Folders;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.OutputFiles;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;

/**
 * A batch's record, in its output folder, of the answers that it saved. Each line has the hash of
 * an answer with its name, and the hash of the input and options that gave it. Nothing else is
 * kept, since the folder may be sent on as it is.
 */
final class BatchLedger {
  private final Path folder;
  private final Path file;
  private final SetMultimap<String, String> requests = HashMultimap.create();

  BatchLedger(Path folder) {
    this.folder = folder;
    this.file = folder.resolve(Folders.BATCH_RECORD);
    try {
      for (String line :
          Files.exists(file) ? Files.readAllLines(file, ISO_8859_1) : List.<String>of()) {
        List<String> hashes = Splitter.on(' ').splitToList(line);
        requests.put(hashes.get(0), hashes.get(hashes.size() - 1));
      }
    } catch (IOException e) {
      throw new BadInputException(file + ": " + IoErrors.cause(e), e);
    }
  }

  /** Returns a hash of the label, and of the files at or below the paths. */
  static String fingerprint(String label, List<Path> paths) {
    Hasher hasher = Hashing.sha256().newHasher().putString(label, UTF_8);
    for (Path path : paths) {
      for (Path each : Folders.files(path)) {
        hasher.putString(path.relativize(each) + "\0" + contentHash(each), UTF_8);
      }
    }
    return hasher.hash().toString();
  }

  /** Returns a hash of all that is known of a writer. */
  static String fingerprint(Author author) {
    Hasher hasher = Hashing.sha256().newHasher();
    for (Document text : author.documents()) {
      hasher.putString(text.text() + "\0", UTF_8);
      text.bylines().forEach(byline -> hasher.putString(byline.text() + "\0", UTF_8));
    }
    return hasher.putString(ProfileFile.write(author.profile()), UTF_8).hash().toString();
  }

  /** What cannot be read, or read twice, is never the same as before. */
  static String contentHash(Path file) {
    Hasher hasher = Hashing.sha256().newHasher();
    try {
      if (Files.isRegularFile(file)) {
        Files.copy(file, Funnels.asOutputStream(hasher));
        return hasher.hash().toString();
      }
    } catch (IOException unreadable) {
      // Whoever reads it for its text will say why.
    }
    return UUID.randomUUID().toString();
  }

  /** Returns whether a file is an answer that was saved here, and has not been edited since. */
  boolean lists(Path answer) {
    return !requestsOf(answer).isEmpty();
  }

  /** Returns the fingerprints of the requests that a file is the saved answer to. */
  List<String> requestsOf(Path answer) {
    if (!Files.isRegularFile(answer)) {
      return List.of();
    }
    String stamp = stamp(answer, contentHash(answer));
    synchronized (requests) {
      return List.copyOf(requests.get(stamp));
    }
  }

  /** Lists an answer before it saves it, so that a kill between the two leaves no stranger. */
  void save(Path answer, byte[] content, String request) {
    String stamp = stamp(answer, Hashing.sha256().hashBytes(content).toString());
    synchronized (requests) {
      try {
        if (!Files.exists(file)) {
          OutputFiles.write(file, "", List.of());
        }
        if (requests.put(stamp, request)) {
          Files.writeString(file, "\n" + stamp + " " + request, StandardOpenOption.APPEND);
        }
      } catch (IOException e) {
        throw new DuctusException(file + ": cannot be written: " + IoErrors.cause(e), e);
      }
    }
    OutputFiles.write(answer, content, List.of());
  }

  /** Deletes a file if it is a listed answer, which would otherwise pass for a current one. */
  void retract(Path answer) {
    try {
      if (lists(answer)) {
        Files.delete(answer);
      }
    } catch (IOException e) {
      throw new DuctusException(answer + ": cannot be deleted: " + IoErrors.cause(e), e);
    }
  }

  private String stamp(Path answer, String contentHash) {
    return fingerprint(folder.relativize(answer) + "\0" + contentHash, List.of());
  }
}
