package dev.ductus.training.encoder;

import dev.ductus.BadInputException;
import dev.ductus.formats.IoErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks where a model will go before it is trained, so that hours are not lost to a bad path. */
final class ModelFolder {
  private ModelFolder() {}

  /** Makes the folder, and refuses one that holds the other method's file of weights. */
  static void prepare(Path folder, String otherWeights) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(folder + ": is a file; name a folder to write");
    }
    if (Files.exists(folder.resolve(otherWeights))) {
      throw new BadInputException(
          folder + ": holds another kind of model, " + otherWeights + "; name another folder");
    }
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw new BadInputException(folder + ": cannot be written: " + IoErrors.cause(e), e);
    }
  }
}
