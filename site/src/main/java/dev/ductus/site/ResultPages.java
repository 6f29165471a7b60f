package dev.ductus.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes the figures of {@code site/src/results.md}, whose first lines give its syntax, into the
 * pages that show them. It needs only the JDK, so it runs from this source file.
 */
public final class ResultPages {
  static final String COMMAND = "java site/src/main/java/dev/ductus/site/ResultPages.java";

  private static final String RESULTS = "site/src/results.md";
  private static final String BEGIN = "<!-- From " + RESULTS + ": edit it there. -->\n";
  private static final String END = "<!-- End of results. -->\n";
  private static final Pattern SECTION = Pattern.compile("(?ms)^=== (\\S+)\\n(.*?)(?=^=== |\\z)");
  private static final Pattern DEFINITION = Pattern.compile("\\{\\{([\\w.-]+)=([^}]+)}}");
  private static final Pattern USE = Pattern.compile("\\{\\{([^}]*)}}");

  private ResultPages() {}

  /** Runs in the repository's root, and takes no argument. */
  public static void main(String[] args) throws IOException {
    for (Map.Entry<Path, String> page : of(Path.of("")).entrySet()) {
      Files.createDirectories(page.getKey().toAbsolutePath().getParent());
      Files.writeString(page.getKey(), page.getValue());
    }
  }

  /** Returns the whole text that each page should have. */
  static Map<Path, String> of(Path root) throws IOException {
    Map<Path, String> pages = new LinkedHashMap<>();
    String results = resolve(Files.readString(root.resolve(RESULTS)));
    for (MatchResult section : SECTION.matcher(results).results().toList()) {
      Path page = root.resolve(section.group(1));
      String old = Files.exists(page) ? Files.readString(page) : BEGIN + END;
      int begin = old.indexOf(BEGIN);
      int end = old.indexOf(END);
      if (begin < 0 || end < begin) {
        throw new IllegalArgumentException(page + " needs these two lines:\n" + BEGIN + END);
      }
      String figures = "\n" + section.group(2).strip() + "\n\n";
      pages.put(page, old.substring(0, begin) + BEGIN + figures + old.substring(end));
    }
    return pages;
  }

  private static String resolve(String results) {
    String sections = results.substring(("\n" + results).indexOf("\n=== "));
    Map<String, String> values = new HashMap<>();
    for (MatchResult figure : DEFINITION.matcher(sections).results().toList()) {
      if (values.put(figure.group(1), figure.group(2)) != null) {
        throw new IllegalArgumentException(RESULTS + " defines " + figure.group(1) + " twice");
      }
    }
    return USE.matcher(DEFINITION.matcher(sections).replaceAll("{{$1}}"))
        .replaceAll(
            use -> {
              String value = values.get(use.group(1));
              if (value == null) {
                throw new IllegalArgumentException(RESULTS + " does not define " + use.group());
              }
              return Matcher.quoteReplacement(value);
            });
  }
}
