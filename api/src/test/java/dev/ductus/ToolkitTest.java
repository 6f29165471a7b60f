package dev.ductus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Discovery from real jars, and the life of what a toolkit owns. */
class ToolkitTest {
  private static final Document SHORT = Document.of("Go.");
  private static final Document LONG = Document.of("Go home.");

  @TempDir Path folder;
  private final List<URL> jars = new ArrayList<>();

  /** Counts the characters that a rewrite adds. */
  public static class Added implements MetricProvider {
    @Override
    public Descriptor describe() {
      return Descriptor.of("added", "Counts added characters.");
    }

    @Override
    public Metric create(Options options, Context context) {
      return (before, after) -> Score.of(after.text().length() - before.text().length());
    }
  }

  /** Claims the same id. */
  public static final class Rival extends Added {}

  /** Fails as a provider does whose native library is missing. */
  public static final class Unlinked extends Added {
    public Unlinked() {
      throw new UnsatisfiedLinkError("no abacus in java.library.path");
    }
  }

  /** Loads, but cannot say what it is. */
  public static final class Mute extends Added {
    @Override
    public Descriptor describe() {
      throw new IllegalStateException("the word list is missing");
    }
  }

  private void install(String name, Class<?> provider) throws IOException {
    install(name, provider, provider.getName());
  }

  private void install(String name, Class<?> provider, String listed) throws IOException {
    Path jar = folder.resolve(name);
    String file = provider.getName().replace('.', '/') + ".class";
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        InputStream bytes = provider.getResourceAsStream("/" + file)) {
      out.putNextEntry(new JarEntry(file));
      bytes.transferTo(out);
      out.putNextEntry(new JarEntry("META-INF/services/" + MetricProvider.class.getName()));
      out.write(listed.getBytes(UTF_8));
    }
    jars.add(jar.toUri().toURL());
  }

  /** Sees the API and the installed jars, but not the tests' own copies of the providers. */
  private URLClassLoader loader() {
    ClassLoader api =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith(ToolkitTest.class.getName())) {
              throw new ClassNotFoundException(name);
            }
            return Class.forName(name);
          }
        };
    return new URLClassLoader(jars.toArray(URL[]::new), api);
  }

  private static Toolkit holding(MetricProvider provider) {
    return Toolkit.load(Settings.defaults(), ClassLoader.getPlatformClassLoader(), provider);
  }

  @Test
  void aJarsOperatorIsFoundByItsId() throws IOException {
    install("added.jar", Added.class);
    try (URLClassLoader loader = loader();
        Toolkit kit = Toolkit.load(Settings.defaults(), loader)) {
      assertThat(kit.failures()).isEmpty();
      assertThat(kit.descriptors(Kind.METRIC)).map(Descriptor::id).containsExactly("added");
      assertThat(kit.metric("added").score(SHORT, LONG)).isEqualTo(Score.of(5));
      assertThatThrownBy(() -> kit.metric("addled"))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("'addled'", "installed: added");
    }
  }

  @Test
  void aDuplicateIdNamesBothJars() throws IOException {
    install("first.jar", Added.class);
    install("second.jar", Rival.class);
    try (URLClassLoader loader = loader()) {
      assertThatThrownBy(() -> Toolkit.load(Settings.defaults(), loader))
          .isInstanceOf(DuctusException.class)
          .hasMessageContainingAll("'added'", "first.jar", "second.jar");
    }
  }

  @Test
  void providersThatCannotLoadAreListedWithTheirReasonsAndTheRestWork() throws IOException {
    install("unlinked.jar", Unlinked.class);
    install("mute.jar", Mute.class);
    install("mislabelled.jar", Rival.class, "org.example.Absent");
    install("added.jar", Added.class);
    try (URLClassLoader loader = loader();
        Toolkit kit = Toolkit.load(Settings.defaults(), loader)) {
      assertThat(kit.failures())
          .satisfiesExactly(
              line -> assertThat(line).contains("Unlinked", "no abacus"),
              line -> assertThat(line).contains("mute.jar", "the word list is missing"),
              line -> assertThat(line).contains("org.example.Absent"));
      assertThat(kit.metric("added").score(SHORT, LONG)).isEqualTo(Score.of(5));
      assertThatThrownBy(() -> kit.metric("abacus")).hasMessageContaining("no abacus");
    }
  }

  @Test
  void aResourceIsSharedWithinAToolkitAndFreedWithIt() {
    AtomicInteger open = new AtomicInteger();
    try (Toolkit other = holding(new Added())) {
      try (Toolkit kit = holding(new Added())) {
        for (Toolkit user : List.of(kit, kit, other)) {
          user.shared(
              AutoCloseable.class,
              "model",
              () -> {
                open.incrementAndGet();
                return open::decrementAndGet;
              });
        }
        assertThat(open).hasValue(2);
      }
      assertThat(open).hasValue(1);
    }
    assertThat(open).hasValue(0);
  }

  @Test
  void aClosedToolkitsOperatorsRefuseToWork() {
    Metric added;
    try (Toolkit kit = holding(new Added())) {
      added = kit.metric("added");
    }
    assertThatThrownBy(() -> added.score(SHORT, LONG)).isInstanceOf(IllegalStateException.class);
  }
}
