package dev.ductus.formats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells authors from the names of one folder's files, and says where the names leave a doubt. */
final class AuthorNames {
  private static final Pattern DASH = Pattern.compile("_-_| [-–—] ");
  private static final Pattern SEPARATOR = Pattern.compile("_| [-–—] ");
  private static final Pattern TWO_NAMES =
      Pattern.compile("(\\p{L}[\\p{L}\\p{M}'’-]*+_\\p{L}[\\p{L}\\p{M}'’-]*+)_.++");
  private static final Pattern NUMBERED = Pattern.compile("(.*[^\\d .(#-])[ .(#-]*+\\d++\\)?");
  private static final String REMEDY =
      "; if that is wrong, name the files author_-_title.txt or give each author a folder";

  private AuthorNames() {}

  /** Returns the author of a file that stands alone. */
  static String of(Path file) {
    return firstPart(stem(file));
  }

  /** Returns what gives the author of each of these files. */
  static Function<Path, String> among(Path folder, List<Path> files, Consumer<String> warnings) {
    if (files.stream().allMatch(file -> DASH.matcher(stem(file)).find())) {
      return file -> DASH.split(stem(file), 2)[0];
    }
    List<String> stems = files.stream().map(AuthorNames::stem).toList();
    long authors = count(stems, AuthorNames::firstPart);
    if (isSplitBySecondName(stems)) {
      // If the first part gave the whole corpus one author, the second cannot be a title.
      warnings.accept(
          "%s: the names may be first_last_title or author_title_part, and are read as %s%s"
              .formatted(folder, authors == 1 ? "first_last_title" : "author_title_part", REMEDY));
      return authors == 1 ? file -> group(TWO_NAMES, stem(file)) : AuthorNames::of;
    }
    if (authors == stems.size()) {
      long unnumbered = count(stems, AuthorNames::unnumbered);
      if (unnumbered > 1
          && unnumbered < authors
          && stems.stream().noneMatch(s -> s.contains("_"))) {
        warnings.accept(
            folder + ": names that differ only in their number are taken as one author's" + REMEDY);
        return file -> unnumbered(stem(file));
      }
      long firstWords = count(stems, stem -> stem.split("[ .-]", -1)[0]);
      long afterNumbers = count(stems, stem -> stem.replaceFirst("^\\p{L}*+\\d++_", ""));
      if ((firstWords > 1 && firstWords < authors)
          || (afterNumbers > 1 && afterNumbers < authors)) {
        warnings.accept(
            folder + ": each file is taken as another author's, though names recur" + REMEDY);
      }
    }
    return AuthorNames::of;
  }

  /** Whether the names are like Ann_Lee_1 and Ann_Roy_1, which could be two people or two books. */
  private static boolean isSplitBySecondName(List<String> stems) {
    return stems.stream().allMatch(stem -> TWO_NAMES.matcher(stem).matches())
        && (stems.stream().allMatch(stem -> stem.matches("[^_]++_[^_]++_\\p{L}*+\\d{1,3}"))
            || count(stems, stem -> group(TWO_NAMES, stem)) < stems.size())
        && stems.stream()
            .collect(groupingBy(AuthorNames::firstPart, mapping(s -> group(TWO_NAMES, s), toSet())))
            .values()
            .stream()
            .anyMatch(names -> names.size() > 1);
  }

  private static long count(List<String> stems, UnaryOperator<String> author) {
    return stems.stream().map(author).distinct().count();
  }

  private static String unnumbered(String stem) {
    return group(NUMBERED, stem);
  }

  private static String group(Pattern pattern, String stem) {
    Matcher name = pattern.matcher(stem);
    return name.matches() ? name.group(1) : firstPart(stem);
  }

  private static String firstPart(String stem) {
    Matcher separator = SEPARATOR.matcher(stem);
    int end = stem.contains("_-_") ? stem.indexOf("_-_") : separator.find() ? separator.start() : 0;
    return end > 0 ? stem.substring(0, end) : stem;
  }

  static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
