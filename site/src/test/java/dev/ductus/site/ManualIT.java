package dev.ductus.site;

import static dev.ductus.site.Manual.PAGES;
import static dev.ductus.site.Manual.find;
import static dev.ductus.site.Manual.pages;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Toolkit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualIT {
  private static final Pattern OPERATOR =
      Pattern.compile("\\.(transformer|detector|metric|encoder|profiler)\\(\"([^\"]+)\"");
  private static final Pattern LINK = Pattern.compile("]\\((?!\\w+:)([^)#\\s]+)");

  @Test
  void everyOperatorThatASnippetNamesIsInTheReference() throws IOException {
    try (Toolkit kit = Toolkit.load()) {
      String reference = OperatorReference.of(kit);
      for (Path page : pages()) {
        for (MatchResult use : find(OPERATOR, page)) {
          assertThat(reference)
              .as("%s in %s", use.group(2), page)
              .contains("### `" + use.group(2) + "`");
        }
      }
      assertThat(reference).contains("| direction | auto\\|expand\\|contract | auto |");
    }
  }

  @Test
  void everyLinkLeadsToAFile() throws IOException {
    for (Path page : pages()) {
      for (MatchResult link : find(LINK, page)) {
        if (!link.group(1).matches("operators\\.\\w+|apidocs/.*")) {
          assertThat(page.resolveSibling(link.group(1).replace(".html", ".md")))
              .as("a link in %s", page)
              .exists();
        }
      }
    }
  }

  @Test
  void everyJarOfTheCommandLineHasItsLicenceRecorded() throws IOException {
    String record = Files.readString(PAGES.resolve("licences.md"));
    List<String> artifacts =
        Stream.of(
                Files.readString(Path.of("../tools/cli/target/class-path"))
                    .split(File.pathSeparator, -1))
            .map(Path::of)
            .filter(jar -> !jar.getFileName().toString().startsWith("ductus-"))
            .map(jar -> jar.getParent().getParent().getFileName().toString())
            .toList();
    assertThat(artifacts).isNotEmpty().allMatch(artifact -> record.contains("`" + artifact + "`"));
  }
}
