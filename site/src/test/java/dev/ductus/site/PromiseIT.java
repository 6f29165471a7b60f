package dev.ductus.site;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A line of {@code promised.txt} stays for ever, so adding one must be a decision. */
class PromiseIT {
  private static final Pattern TYPE = Pattern.compile("dev\\.ductus(\\.[a-z]+)*\\.[A-Z]\\w*");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\| `(dev\\.ductus[.a-z]*)` \\|");

  /** Spark and JUnit's tests run on the class path, so these two have no descriptor. */
  private static final Set<String> NO_MODULES = Set.of("dev.ductus.spark", "dev.ductus.testkit");

  private static List<String> types;
  private static Set<String> packages;
  private static List<Path> jars;

  @BeforeAll
  static void read() throws IOException {
    types = Files.readAllLines(Path.of("src/test/resources/promised.txt"));
    packages = types.stream().map(PromiseIT::packageOf).collect(toSet());
    jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .filter(jar -> jar.getFileName().toString().matches("ductus-.*\\.jar"))
            .toList();
  }

  private static String packageOf(String type) {
    return type.substring(0, Math.max(0, type.lastIndexOf('.')));
  }

  @Test
  void theModulesExportThePromisedPackagesAndNoOthers() {
    Set<String> exported = new HashSet<>(NO_MODULES);
    ModuleFinder.of(jars.toArray(Path[]::new)).findAll().stream()
        .flatMap(module -> module.descriptor().exports().stream())
        .filter(export -> !export.isQualified())
        .map(Exports::source)
        .forEach(exported::add);
    assertThat(exported).containsExactlyInAnyOrderElementsOf(packages);
  }

  @Test
  void theirPublicTypesAreThePromisedOnes() throws Exception {
    List<String> found = new ArrayList<>();
    for (Path jar : jars) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (String entry : zip.stream().map(ZipEntry::getName).toList()) {
          String name = entry.replace(".class", "").replace('/', '.');
          if (entry.endsWith(".class")
              && TYPE.matcher(name).matches()
              && packages.contains(packageOf(name))
              && isVisible(load(name).getModifiers())) {
            found.add(name);
          }
        }
      }
    }
    assertThat(found).containsExactlyInAnyOrderElementsOf(types);
  }

  @Test
  void noPromisedSignatureNamesAnotherTypeOfOurs() throws ClassNotFoundException {
    for (String type : types) {
      assertThat(
              signatures(load(type))
                  .flatMap(line -> TYPE.matcher(line).results())
                  .map(MatchResult::group))
          .as(type)
          .isSubsetOf(types);
    }
  }

  @Test
  void theManualNamesThePromisedPackages() throws IOException {
    String page = Files.readString(Path.of("src/site/markdown/architecture.md"));
    assertThat(PACKAGE.matcher(page).results().map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(packages);
  }

  private static Stream<String> signatures(Class<?> type) {
    return Stream.of(
            Stream.of(String.valueOf(type.getGenericSuperclass())),
            Stream.of(type.getGenericInterfaces()).map(String::valueOf),
            Stream.of(type.getDeclaredFields())
                .filter(field -> isVisible(field.getModifiers()))
                .map(Field::toGenericString),
            Stream.<Executable>concat(
                    Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isVisible(member.getModifiers()))
                .map(Executable::toGenericString),
            Stream.of(type.getDeclaredClasses())
                .filter(nested -> isVisible(nested.getModifiers()))
                .flatMap(PromiseIT::signatures))
        .flatMap(lines -> lines);
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name, false, PromiseIT.class.getClassLoader());
  }
}
