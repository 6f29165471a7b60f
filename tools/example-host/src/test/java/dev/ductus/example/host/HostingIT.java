package dev.ductus.example.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentReader;
import dev.ductus.neural.store.ModelStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However the host is packaged, it finds the same operators and gets the same results. */
class HostingIT {
  private static final Path LETTER =
      absolute("../documents/src/test/resources/samples/letter.docx");
  private static final Path TEXT = absolute("src/test/resources/note.txt");
  private static final Path STRACE = Path.of("/usr/bin/strace");
  private static final String MAIN = FourJobs.class.getName();
  private static final String CLI = "dev.ductus.cli.Main";
  private static final Path BOOT_JAR = packaged("boot");

  private static List<Path> jars;
  private static Path plugin;
  private static String classic;
  private static String neural;
  @TempDir static Path models;

  @TempDir Path home;

  @BeforeAll
  static void runInThisJvm() throws IOException {
    jars = Jvm.jars("example-host");
    plugin =
        jars.stream().filter(jar -> named(jar, "ductus-example-plugin")).findFirst().orElseThrow();
    classic = here(Settings.defaults().withClassic(true));
    // The chat model is too large for a test, so masking and rewriting say that they lack it.
    ModelStore store = ModelStore.of(Settings.defaults().withDownloads(true));
    Stream.of(
            "sentence-transformers/all-MiniLM-L6-v2",
            "FacebookAI/roberta-base",
            "cross-encoder/ms-marco-MiniLM-L6-v2",
            "cross-encoder/nli-deberta-v3-xsmall")
        .forEach(model -> store.export(model, models));
    neural = here(Settings.defaults().withModelDirectory(models));
  }

  private static String here(Settings settings) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Document text = DocumentReader.standard().read(TEXT).document();
    Author known = Author.of(DocumentReader.standard().read(LETTER).document());
    try (Toolkit kit = Toolkit.load(settings)) {
      FourJobs.run(kit, text, known, new PrintStream(out, true, UTF_8));
    }
    return out.toString(UTF_8);
  }

  @Test
  void onTheClassPathMaskUsesThePlugIn() {
    assertThat(classic).doesNotContain("failure:", "Abstention");
    assertThat(classic.substring(0, classic.indexOf("log10 ratio")))
        .doesNotContain("betwixt")
        .contains("between");
  }

  @Test
  void onTheModulePath() throws Exception {
    Path wordNet =
        jars.stream().filter(jar -> named(jar, "extjwnl-data")).findFirst().orElseThrow();
    assertThat(
            Jvm.run(
                List.of(),
                home,
                "-p",
                jars,
                "--patch-module",
                "extjwnl=" + wordNet,
                "--add-modules",
                "ALL-MODULE-PATH",
                "--enable-native-access=com.microsoft.onnxruntime",
                "-m",
                "ductus.example.host/" + MAIN,
                TEXT,
                LETTER,
                models))
        .isEqualTo(neural);
  }

  @Test
  void eachModuleProvidesWhatItsServiceFilesList() throws IOException {
    for (Path jar : jars.stream().filter(path -> named(path, "ductus-")).toList()) {
      var module = ModuleFinder.of(jar).findAll().iterator().next().descriptor();
      List<String> listed = new ArrayList<>();
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (var entry :
            zip.stream().filter(e -> e.getName().startsWith("META-INF/services/dev")).toList()) {
          listed.addAll(
              new String(zip.getInputStream(entry).readAllBytes(), UTF_8).lines().toList());
        }
      }
      assertThat(module.provides().stream().flatMap(service -> service.providers().stream()))
          .as("the provides clauses of %s", module.name())
          .containsExactlyInAnyOrderElementsOf(listed);
    }
  }

  @Test
  void inAShadedJar() throws Exception {
    assertThat(Jvm.run(List.of(), home, "-jar", packaged("shaded"), TEXT, LETTER))
        .isEqualTo(classic);
  }

  @Test
  void theClassicPathsNeedNoNativeLibraryAndNowhereToWrite() throws Exception {
    List<Path> pure = pureJava();
    for (Path jar : pure) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        assertThat(zip.stream())
            .noneMatch(entry -> entry.getName().matches(".*\\.(so|dll|dylib|jnilib)"));
      }
    }
    assertThat(Jvm.run(List.of(), unwritable(), "-cp", pure, MAIN, TEXT, LETTER))
        .isEqualTo(classic);
  }

  @Test
  void withoutTheNeuralJarsEachOperatorFallsBackOrSaysWhatItNeeds() throws Exception {
    List<Path> path = new ArrayList<>(pureJava());
    path.add(absolute("target/test-classes"));
    assertThat(Jvm.run(List.of(), home, "-cp", path, EveryOperator.class.getName(), TEXT).lines())
        .anyMatch(line -> line.startsWith("metric content: "))
        .noneMatch(line -> line.matches("\\w+ (mask|civil|formal|authorship|changes): .*"))
        .allMatch(line -> line.matches(".*(ductus-neural|ductus-weights|'model').*"));
  }

  private static List<Path> pureJava() {
    return jars.stream()
        .filter(jar -> !named(jar, "ductus-neural|ductus-weights|onnxruntime|tribuo|protobuf"))
        .toList();
  }

  @Test
  void inAChildClassLoader() throws IOException {
    URL[] others = urls(jars.stream().filter(jar -> !jar.equals(plugin)));
    try (var parent = new URLClassLoader(others, ClassLoader.getPlatformClassLoader());
        var child = new URLClassLoader(urls(Stream.of(plugin)), parent)) {
      assertThat(mainIn(child)).isEqualTo(classic);
    }
  }

  /** Runs the host from the parent loader, as a container does, with the child as its context. */
  private static String mainIn(ClassLoader child) {
    Thread thread = Thread.currentThread();
    ClassLoader context = thread.getContextClassLoader();
    PrintStream console = System.out;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      thread.setContextClassLoader(child);
      System.setOut(new PrintStream(out, true, UTF_8));
      Object args = new String[] {TEXT.toString(), LETTER.toString()};
      child.loadClass(MAIN).getMethod("main", String[].class).invoke(null, args);
      return out.toString(UTF_8);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The host did not run", e);
    } finally {
      System.setOut(console);
      thread.setContextClassLoader(context);
    }
  }

  @Test
  void throughTheCommandLinesPluginsOption() throws Exception {
    Files.copy(plugin, home.resolve("plugin.jar"));
    assertThat(
            Jvm.run(
                List.of(),
                home,
                "-cp",
                Jvm.jars("cli"),
                CLI,
                "mask",
                TEXT,
                "--classic",
                "--json",
                "--plugins",
                home))
        .contains("archaisms: Replaces an old word");
  }

  @Test
  void aSpringBootJarRunsOnExportedModelsAndOpensNoSocketAndLeavesNoFile(@TempDir Path outside)
      throws Exception {
    boolean traced = Files.isExecutable(STRACE);
    Path trace = outside.resolve("trace");
    List<String> strace =
        List.of(
            STRACE.toString(),
            "-fqq",
            "--seccomp-bpf",
            "-o",
            trace.toString(),
            "-e",
            "trace=connect,bind,listen,sendto,sendmsg,sendmmsg,open,openat,creat");
    assertThat(Jvm.run(traced ? strace : List.of(), home, "-jar", BOOT_JAR, TEXT, LETTER, models))
        .isEqualTo(neural)
        .isNotEqualTo(classic);
    assertThat(home).isEmptyDirectory();

    assumeTrue(traced, "Without strace, what native code does cannot be seen");
    List<String> calls = Files.readAllLines(trace);
    assertThat(calls).anyMatch(call -> call.contains("note.txt"));
    // The C library asks its name cache, through a file, who the user is.
    assertThat(calls)
        .filteredOn(call -> call.contains("sa_family"))
        .allMatch(call -> call.contains("nscd"));
    assertThat(calls)
        .filteredOn(call -> call.matches(".*(O_WRONLY|O_RDWR|creat\\().*"))
        .allMatch(call -> call.matches(".*(\\.so\"|\"/proc/self/|\"/dev/).*"));
  }

  @Test
  void whereTheNativeLibraryCannotBeUnpackedTheNeuralPathSaysWhy() throws Exception {
    assertThat(
            Jvm.run(
                List.of(),
                unwritable(),
                "-cp",
                Jvm.jars("cli"),
                CLI,
                "mask",
                TEXT,
                "--json",
                "--offline",
                "--model-dir",
                models))
        .contains("ONNX Runtime could not load", "\"edits\":[{");
  }

  /** A path below a file, where not even the superuser can write. */
  private Path unwritable() throws IOException {
    return Files.createFile(home.resolve("file")).resolve("home");
  }

  private static boolean named(Path jar, String pattern) {
    return jar.getFileName().toString().matches("(?:" + pattern + ").*");
  }

  private static URL[] urls(Stream<Path> jars) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars.toList()) {
      urls.add(jar.toUri().toURL());
    }
    return urls.toArray(URL[]::new);
  }

  private static Path packaged(String classifier) {
    return absolute(
        "target/ductus-example-host-"
            + System.getProperty("ductus.version")
            + "-"
            + classifier
            + ".jar");
  }

  private static Path absolute(String path) {
    return Path.of(path).toAbsolutePath().normalize();
  }
}
