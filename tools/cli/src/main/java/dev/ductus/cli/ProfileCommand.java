package dev.ductus.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import com.google.common.collect.Sets;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Kind;
import dev.ductus.Profile;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import dev.ductus.formats.Folders;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.TextFile;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Portrait;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
public final class ProfileCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Texts, and profiles to add to.")
  List<Path> paths;

  @Option(names = "-o", paramLabel = "FILE", description = "Where to save the profile.")
  @Nullable Path output;

  @Option(names = "--add", description = "Add to the profile that -o names, if it exists.")
  boolean add;

  @Option(names = "--samples", description = "Keep the texts too, for methods that need them.")
  boolean samples;

  @Override
  int run(Toolkit kit) {
    if (add && output == null) {
      throw new BadInputException("--add needs -o, the profile to add to");
    }
    List<Path> all = new ArrayList<>(paths);
    if (add && output != null && Files.exists(output)) {
      // Reading it as a profile first refuses an -o that names some text by mistake.
      ProfileFile.read(output.toString(), TextFile.read(output).text());
      all.add(output);
    }
    Author author = KnownTexts.read(all, inputs());
    List<Document> english =
        author.documents().stream().filter(kit.analyzer()::understands).toList();
    int foreign = author.documents().size() - english.size();
    if (english.isEmpty() && author.profile().sections().isEmpty()) {
      throw new BadInputException(paths.get(0) + ": does not look like English");
    }
    if (foreign > 0) {
      warn("Texts passed over because they do not look like English: " + foreign);
    }
    Profile profile =
        english.isEmpty() ? author.profile() : extend(author.profile(), profile(kit, english));
    if (output != null) {
      List<Path> inputs = paths.stream().flatMap(path -> Folders.files(path).stream()).toList();
      OutputFiles.write(output, ProfileFile.write(profile), inputs);
    }
    Map<String, String> habits =
        Portrait.of(Fingerprint.of(Author.of(profile), kit.analyzer()), Background.of(kit));
    if (json) {
      print(new ObjectMapper().valueToTree(habits));
    } else {
      habits.forEach((name, value) -> out().printf("%-18s %s%n", name, Reports.printable(value)));
    }
    return OK;
  }

  private Profile extend(Profile old, Profile added) {
    Set<String> partial =
        Sets.symmetricDifference(old.sections().keySet(), added.sections().keySet());
    if (!old.sections().isEmpty() && !partial.isEmpty()) {
      warn("These sections of the profile count only some of its texts: " + partial);
    }
    try {
      return old.plus(added);
    } catch (BadInputException e) {
      throw new BadInputException(
          (add && output != null ? output : paths.get(0)) + ": " + e.getMessage(), e);
    }
  }

  private Profile profile(Toolkit kit, List<Document> documents) {
    Profile profile =
        new Profile(
            Map.of(), samples ? documents.stream().map(Document::text).toList() : List.of());
    for (Descriptor profiler : kit.descriptors(Kind.PROFILER)) {
      if (!(classic && profiler.needsModel())) {
        try {
          profile = profile.plus(kit.profiler(profiler.id()).profile(documents));
        } catch (UnavailableException e) {
          warn("The profile lacks what '" + profiler.id() + "' adds: " + e.getMessage());
        }
      }
    }
    return profile;
  }
}
