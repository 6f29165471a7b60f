package dev.ductus.evaluation.masking;

import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.formats.Folders;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * LanguageTool, from a folder of its jars. It is under the LGPL and brings an old Lucene, so it is
 * no dependency, and runs in a class loader of its own.
 */
public final class GrammarChecker implements AutoCloseable {
  /** Masking changes regional spelling and spacing on purpose, so those are not counted. */
  private static final Set<String> IGNORED = Set.of("TYPOS", "TYPOGRAPHY", "BRITISH_ENGLISH");

  private final URLClassLoader loader;
  private final Object tool;

  /** Loads the American English rules. */
  public GrammarChecker(Path folder) throws IOException {
    List<URL> jars = new ArrayList<>(List.of(folder.toUri().toURL()));
    for (Path file : Folders.files(folder)) {
      if (file.toString().endsWith(".jar")) {
        jars.add(file.toUri().toURL());
      }
    }
    loader = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    try {
      tool = within(this::create);
    } catch (ReflectiveOperationException | LinkageError e) {
      loader.close();
      throw new BadInputException(folder + ": does not hold language-en and its dependencies", e);
    }
  }

  private Object create() throws ReflectiveOperationException {
    Object language =
        loader
            .loadClass("org.languagetool.Languages")
            .getMethod("getLanguageForShortCode", String.class)
            .invoke(null, "en-US");
    return loader
        .loadClass("org.languagetool.JLanguageTool")
        .getConstructor(loader.loadClass("org.languagetool.Language"))
        .newInstance(language);
  }

  /** Returns how many errors of grammar, punctuation and usage it finds. */
  public int errors(String text) {
    try {
      List<?> matches =
          (List<?>)
              within(() -> tool.getClass().getMethod("check", String.class).invoke(tool, text));
      int errors = 0;
      for (Object match : matches) {
        Object rule =
            loader.loadClass("org.languagetool.rules.RuleMatch").getMethod("getRule").invoke(match);
        Object category =
            loader.loadClass("org.languagetool.rules.Rule").getMethod("getCategory").invoke(rule);
        errors +=
            IGNORED.contains(
                    String.valueOf(category.getClass().getMethod("getId").invoke(category)))
                ? 0
                : 1;
      }
      return errors;
    } catch (ReflectiveOperationException e) {
      throw new DuctusException("LanguageTool failed", e);
    }
  }

  private interface Call {
    Object run() throws ReflectiveOperationException;
  }

  private Object within(Call call) throws ReflectiveOperationException {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      return call.run();
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
