package dev.ductus.site;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.spi.Provider;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs each Java snippet, on the inputs of {@link Given}. A snippet is statements or a
 * class. A provider's class is installed, and a test class's tests are run.
 */
class SnippetsIT {
  private static final Pattern SNIPPET = Pattern.compile("(?ms)^```java\\n(.*?)^```");
  private static final List<String> ALSO_IMPORTED =
      List.of(
          "java.nio.file.*",
          "java.time.*",
          "java.util.*",
          "java.util.regex.*",
          "java.util.stream.*",
          "org.apache.spark.sql.Dataset",
          "org.apache.spark.sql.Row",
          "org.junit.jupiter.api.*");

  private record Snippet(String name, Path page, long line, String code) {}

  private static final List<Snippet> SNIPPETS = new ArrayList<>();
  @TempDir static Path folder;
  private static URLClassLoader loader;
  private static ClassLoader context;
  private static Toolkit kit;

  @BeforeAll
  static void build() throws Exception {
    for (Path page : Manual.pages()) {
      for (MatchResult code : Manual.find(SNIPPET, page)) {
        long line = Files.readString(page).substring(0, code.start(1)).lines().count() + 1;
        SNIPPETS.add(new Snippet("Snippet" + SNIPPETS.size(), page, line, code.group(1)));
      }
    }
    Path classes = Files.createDirectory(folder.resolve("classes"));
    context = Thread.currentThread().getContextClassLoader();
    loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, context);
    compile(classes);
    install(Files.createDirectories(classes.resolve("META-INF/services")));
    Thread.currentThread().setContextClassLoader(loader);
    kit = Toolkit.load(Settings.defaults().withModelDirectory(Given.MODELS));
  }

  @AfterAll
  static void close() throws IOException {
    Thread.currentThread().setContextClassLoader(context);
    loader.close();
    if (kit != null) {
      kit.close();
    }
  }

  private static void compile(Path classes) throws IOException {
    String imports =
        Stream.concat(
                Files.readAllLines(Path.of("src/test/resources/promised.txt")).stream(),
                ALSO_IMPORTED.stream())
            .map(name -> "import " + name + ";")
            .collect(joining());
    var sources = SNIPPETS.stream().map(snippet -> source(snippet, imports)).toList();
    var problems = new DiagnosticCollector<JavaFileObject>();
    List<String> options = List.of("-proc:none", "-nowarn", "-d", classes.toString());
    boolean compiled =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, problems, options, null, sources)
            .call();
    assertThat(compiled).as("%s", problems.getDiagnostics()).isTrue();
  }

  /** An error or a stack trace names the snippet's page, and the line there. */
  private static JavaFileObject source(Snippet snippet, String imports) {
    String body =
        snippet.code().matches("(?s)(public |final )*class .*")
            ? "static " + snippet.code()
            : "protected void run() throws Exception {%s}"
                .formatted(snippet.code().replaceAll("\\bPath\\.of\\(", "inScratch("));
    String source =
        "%s public class %s extends %s {%s%s}"
            .formatted(
                imports,
                snippet.name(),
                Given.class.getName(),
                "\n".repeat((int) snippet.line() - 1),
                body);
    return new SimpleJavaFileObject(
        URI.create("page:/" + snippet.page().getFileName()), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return source;
      }

      @Override
      public boolean isNameCompatible(String name, Kind kind) {
        return name.equals(snippet.name());
      }
    };
  }

  private static void install(Path services) throws ClassNotFoundException, IOException {
    for (Snippet snippet : SNIPPETS) {
      for (Class<?> type : loader.loadClass(snippet.name()).getDeclaredClasses()) {
        for (Class<?> service : type.getInterfaces()) {
          if (Provider.class.isAssignableFrom(service)) {
            Files.write(
                services.resolve(service.getName()),
                List.of(type.getName()),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
          }
        }
      }
    }
  }

  @TestFactory
  Stream<DynamicTest> everySnippetRuns() {
    assertThat(SNIPPETS).isNotEmpty();
    return SNIPPETS.stream()
        .map(
            snippet ->
                DynamicTest.dynamicTest(
                    snippet.page().getFileName() + ":" + snippet.line(), () -> run(snippet)));
  }

  private static void run(Snippet snippet) throws Throwable {
    Class<?> type = loader.loadClass(snippet.name());
    Given given = (Given) create(type);
    given.kit = kit;
    given.scratch = Files.createDirectory(folder.resolve(snippet.name()));
    try (SparkSession spark = snippet.code().matches("(?s).*\\bframe\\b.*") ? spark() : null) {
      if (spark != null) {
        given.frame = spark.createDataset(List.of(given.note), Encoders.STRING()).toDF("body");
      }
      given.run();
    }
    for (Class<?> declared : type.getDeclaredClasses()) {
      runTests(declared);
    }
  }

  private static void runTests(Class<?> type) throws Throwable {
    for (Method method : type.getDeclaredMethods()) {
      if (method.isAnnotationPresent(Test.class) || method.isAnnotationPresent(TestFactory.class)) {
        method.setAccessible(true);
        if (method.invoke(create(type)) instanceof Stream<?> tests) {
          for (Object test : tests.toList()) {
            ((DynamicTest) test).getExecutable().execute();
          }
        }
      }
    }
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static SparkSession spark() {
    return SparkSession.builder()
        .master("local[1]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", false)
        .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
        .getOrCreate();
  }
}
