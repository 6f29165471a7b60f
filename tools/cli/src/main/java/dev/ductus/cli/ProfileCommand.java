package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Profiling;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus profile}. */
@AutoService(Subcommand.class)
@Command(
    name = "profile",
    description = "Shows an author's habits, and saves them for use in place of their texts.",
    footer = "%nExample: ductus profile essays/ -o me.json")
public final class ProfileCommand extends JobCommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Texts, and profiles to add to.")
  List<Path> paths;

  @Option(names = "-o", paramLabel = "FILE", description = "Where to save the profile.")
  @Nullable Path output;

  @Option(names = "--add", description = "Add to the profile that -o names, if it exists.")
  boolean add;

  @Option(names = "--samples", description = "Keep the texts too, for methods that need them.")
  boolean samples;

  @Override
  protected int run(Toolkit kit) {
    if (add && output == null) {
      throw new BadInputException("--add needs -o, the profile to add to");
    }
    List<Path> all = new ArrayList<>(paths);
    Path named = paths.get(0);
    if (add && output != null && Files.exists(output)) {
      // Reading it as a profile first refuses an -o that names some text by mistake.
      files().profile(output);
      all.add(output);
      named = output;
    }
    Profiling.Summary summary =
        Profiling.of(kit)
            .withSamples(samples)
            .profile(named.toString(), files().author(all), this::warn);
    if (output != null) {
      save(output, ProfileFile.write(summary.profile()));
    }
    show(summary, summary::toText);
    return OK;
  }
}
