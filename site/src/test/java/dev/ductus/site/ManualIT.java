package dev.ductus.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Toolkit;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualIT {
  private static final Path PAGES = Path.of("src/site/markdown");
  private static final Pattern SNIPPET = Pattern.compile("(?ms)^```java\\n(.*?)^```");
  private static final Pattern OPERATOR =
      Pattern.compile("\\.(transformer|detector|metric|encoder|profiler)\\(\"([^\"]+)\"");
  private static final Pattern LINK = Pattern.compile("]\\((?!\\w+:)([^)#\\s]+)");
  private static final String IMPORTS =
      Stream.of(
              "java.nio.file",
              "java.time",
              "java.util",
              "java.util.regex",
              "java.util.stream",
              "dev.ductus",
              "dev.ductus.spi",
              "dev.ductus.documents",
              "dev.ductus.spark",
              "dev.ductus.testkit",
              "dev.ductus.stylometry.profiles",
              "dev.ductus.detectors.authorship",
              "dev.ductus.detectors.changes",
              "dev.ductus.detectors.style",
              "dev.ductus.metrics.measures",
              "dev.ductus.models",
              "dev.ductus.models.graph",
              "dev.ductus.training",
              "org.bytedeco.pytorch.global",
              "org.junit.jupiter.api")
          .map(name -> "import " + name + ".*;")
          .collect(
              Collectors.joining(
                  "", "", "import org.apache.spark.sql.Dataset; import org.apache.spark.sql.Row;"));

  private static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.walk(PAGES)) {
      return Stream.concat(
              files.filter(file -> file.toString().endsWith(".md")),
              Stream.of(Path.of("../README.md")).filter(Files::exists))
          .toList();
    }
  }

  private static List<MatchResult> find(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().toList();
  }

  @Test
  void everySnippetCompiles(@TempDir Path classes) throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    for (Path page : pages()) {
      find(SNIPPET, page)
          .forEach(snippet -> sources.add(source(page, sources.size(), snippet.group(1))));
    }
    var problems = new DiagnosticCollector<JavaFileObject>();
    List<String> options = List.of("-proc:none", "-nowarn", "-d", classes.toString());
    boolean compiled =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, problems, options, null, sources)
            .call();
    assertThat(compiled).as("%s", problems.getDiagnostics()).isTrue();
  }

  /** A snippet is statements or a class. Its errors name its page, and its own line. */
  private static JavaFileObject source(Path page, int number, String snippet) {
    String body =
        snippet.matches("(?s)(public |final )*class .*")
            ? snippet
            : "void run() throws Exception {" + snippet + "}";
    return new SimpleJavaFileObject(
        URI.create("page:/" + page.getFileName()), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return "package dev.ductus.site; %s abstract class Snippet%d extends Given {%s}"
            .formatted(IMPORTS, number, body);
      }
    };
  }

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
