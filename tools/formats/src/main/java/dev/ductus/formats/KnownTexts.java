package dev.ductus.formats;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads what is known of one writer from texts, profiles and folders of either. */
public final class KnownTexts {
  private KnownTexts() {}

  /**
   * Reads the paths. A file that is named twice counts once. A file inside a folder that is empty
   * or not text is passed over with a warning.
   *
   * @throws BadInputException if a named file cannot be used, or a folder holds nothing that can
   */
  public static Author read(List<Path> paths, Inputs inputs) {
    return read(paths, inputs, true);
  }

  /** Reads the paths within the standard limits. */
  public static Author read(List<Path> paths, Consumer<String> warnings) {
    return read(paths, Inputs.standard(warnings));
  }

  /** Reads the paths as {@link #read} does, but passes over any file that is empty or not text. */
  public static Author readUsable(List<Path> paths, Consumer<String> warnings) {
    return read(paths, Inputs.standard(warnings), false);
  }

  private static Author read(List<Path> paths, Inputs inputs, boolean insist) {
    List<Document> documents = new ArrayList<>();
    Profile profile = Profile.EMPTY;
    Set<Path> seen = new HashSet<>();
    for (Path path : paths) {
      boolean usable = false;
      for (Path file : Folders.files(path)) {

        Document document;
        try {
          document = inputs.proseOrProfile(file);
        } catch (BadInputException e) {
          if (insist && !Files.isDirectory(path)) {
            throw e;
          }
          inputs.warnings().accept(e.getMessage() + "; passed over");
          continue;
        }
        usable = true;
        if (!seen.add(file.toAbsolutePath().normalize())) {
          continue;
        }
        if (ProfileFile.isProfile(document.text())) {
          profile = profile.plus(ProfileFile.read(file.toString(), document.text()));
        } else {
          documents.add(document);
        }
      }
      if (insist && !usable) {
        throw new BadInputException(path + ": holds no text or profile");
      }
    }
    return new Author(documents, profile);
  }
}
