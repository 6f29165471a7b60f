package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * The command line as it would be if it were built with freshly trained files: each file in a
 * folder takes the place of the shipped resource of that name. Only the classic paths can run, as a
 * native library belongs to one class loader.
 */
final class RebuiltCli extends URLClassLoader {
  private final Path trained;

  private RebuiltCli(Path trained) {
    super(
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> url(Path.of(entry)))
            .toArray(URL[]::new),
        ClassLoader.getPlatformClassLoader());
    this.trained = trained;
  }

  /** Returns what a command prints. It must succeed. */
  static String output(Path trained, Object... args) throws Exception {
    Thread thread = Thread.currentThread();
    ClassLoader context = thread.getContextClassLoader();
    try (RebuiltCli loader = new RebuiltCli(trained)) {
      thread.setContextClassLoader(loader);
      var run =
          loader.loadClass(RebuiltCli.class.getName()).getDeclaredMethod("run", Object[].class);
      run.setAccessible(true);
      return (String) run.invoke(null, (Object) args);
    } finally {
      thread.setContextClassLoader(context);
    }
  }

  static String run(Object... args) {
    Cli run = Cli.run(args);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  @Override
  public URL findResource(String name) {
    Path file = trained.resolve(name.substring(name.lastIndexOf('/') + 1));
    return Files.isRegularFile(file) ? url(file) : super.findResource(name);
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
