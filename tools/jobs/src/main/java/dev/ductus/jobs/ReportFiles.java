package dev.ductus.jobs;

import dev.ductus.BadInputException;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.OverwriteGuard;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Saves reports, and never over a file that a job reads, by any name or link.
 *
 * <pre>{@code
 * ReportFiles outputs = ReportFiles.sparing(verification.filesRead());
 * outputs.check(List.of(page));
 * outputs.save(page, verification.verify(note).toHtml());
 * }</pre>
 *
 * <p>Immutable and thread-safe. With no inputs, any file may be replaced.
 */
public final class ReportFiles {
  private final List<Path> inputs;

  private ReportFiles(List<Path> inputs) {
    this.inputs = inputs;
  }

  /** Spares these files, and those at any depth of these folders. */
  public static ReportFiles sparing(Collection<Path> inputs) {
    return new ReportFiles(List.copyOf(inputs));
  }

  /**
   * Checks, before any work, the files that are to be saved.
   *
   * @throws BadInputException if one is a folder, an input, or the same file as another
   */
  public void check(List<Path> targets) {
    OverwriteGuard guard = new OverwriteGuard(targets.isEmpty() ? List.of() : inputs);
    Set<Object> seen = new HashSet<>();
    for (Path target : targets) {
      guard.check(target);
      if (!seen.add(OverwriteGuard.identity(target))) {
        throw new BadInputException(target + ": is named for two outputs, and one would be lost");
      }
    }
  }

  /** Saves UTF-8 text whole or not at all. Where it can, it lets only the owner read the file. */
  public void save(Path target, String content) {
    OutputFiles.write(target, content, inputs);
  }
}
