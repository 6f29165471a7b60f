package dev.ductus.cli.train;

import dev.ductus.BadInputException;
import dev.ductus.cli.lab.LabCommand;
import dev.ductus.formats.OverwriteGuard;
import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A command under {@code ductus train}. */
abstract class TrainingCommand extends LabCommand {
  @Override
  protected final Group group() {
    return Group.TRAIN;
  }

  /** Refuses to train into a folder that holds the weights that the run starts from. */
  static void spare(@Nullable String start, Path output) {
    if (start != null
        && new File(start).exists()
        && OverwriteGuard.identity(Path.of(start)).equals(OverwriteGuard.identity(output))) {
      throw new BadInputException(output + ": is an input, and would be overwritten");
    }
  }
}
