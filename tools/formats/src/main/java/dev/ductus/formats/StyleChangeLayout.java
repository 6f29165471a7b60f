package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a folder of PAN's style-change problems from essays that happen to have such names. */
public final class StyleChangeLayout {
  private static final Pattern TRUTH = Pattern.compile("truth-problem-.+\\.json");

  /** What a data set may hold beside its problems. */
  private static final Pattern NOTES = Pattern.compile("(?i).*\\.json|(readme|licen[cs]e)\\b.*");

  private StyleChangeLayout() {}

  /**
   * Returns whether the files can be nothing but PAN's problems. Those are judged as if each had
   * several writers, so in doubt the answer is no.
   *
   * <p>A truth file settles it. Otherwise there must be no other prose, and the problems must be
   * laid out as PAN's are. None of its 27,900 documents of 2024 and 2025 has a blank line or ends
   * with a line feed. In a folder that is named for a level, less is asked.
   */
  public static boolean isCertain(List<Path> files) {
    List<Path> named = files.stream().filter(StyleChangeProblem::matches).toList();
    if (named.isEmpty()) {
      return false;
    }
    if (files.stream().anyMatch(StyleChangeLayout::isTruth)) {
      return true;
    }
    if (!files.stream().allMatch(f -> StyleChangeProblem.matches(f) || matches(NOTES, f))) {
      return false;
    }
    List<StyleChangeProblem> problems = readable(named);
    long spaced =
        problems.stream().filter(p -> p.units().stream().anyMatch(String::isBlank)).count();
    if (named.stream().allMatch(file -> hasLevel(file.resolveSibling("")))) {
      return 2 * spaced < problems.size();
    }
    long bare =
        problems.stream()
            .filter(p -> p.lineFeeds() > 0 && p.lineFeeds() == p.units().size() - 1)
            .count();
    return 20 * spaced < problems.size() && 2 * bare >= problems.size();
  }

  /** Returns whether a file is named as a problem's truth. */
  public static boolean isTruth(Path file) {
    return matches(TRUTH, file);
  }

  /**
   * Returns where a folder's solutions go, relative to the output. PAN's evaluator looks for those
   * of {@code easy/test} in {@code easy}. Several splits of one level stay apart, since their
   * problems share names.
   *
   * @param folders all the folders of problems at or below {@code root}
   */
  public static Path placeOf(Path folder, Path root, List<Path> folders) {
    Path place = root.relativize(folder);
    Path level = root.resolve(place.resolveSibling(""));
    boolean onlySplit =
        !place.toString().isEmpty()
            && StyleChangeProblem.isLevel(level)
            && !StyleChangeProblem.isLevel(folder)
            && folders.stream().filter(other -> within(other, level)).count() == 1;
    return onlySplit ? place.resolveSibling("") : place;
  }

  /** Reads the problems that can be read. Whoever answers the others will say why they cannot. */
  public static List<StyleChangeProblem> readable(List<Path> files) {
    List<StyleChangeProblem> problems = new ArrayList<>();
    for (Path file : files) {
      try {
        if (Files.isRegularFile(file)) {
          problems.add(StyleChangeProblem.read(file));
        }
      } catch (BadInputException unreadable) {
        // It says nothing about the layout.
      }
    }
    return problems;
  }

  private static boolean within(Path path, Path folder) {
    return path.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize());
  }

  private static boolean hasLevel(Path folder) {
    return !StyleChangeProblem.topicOf(folder).equals("unknown");
  }

  private static boolean matches(Pattern name, Path file) {
    return name.matcher(String.valueOf(file.getFileName())).matches();
  }
}
