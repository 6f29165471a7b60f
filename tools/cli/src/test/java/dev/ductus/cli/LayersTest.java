package dev.ductus.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final String TESTS =
      LayersTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains(TESTS))
          .importPackages("dev.ductus");

  @Test
  void arrowsPointOneWayAndNoOperatorModuleSeesAnother() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("api")
        .definedBy("dev.ductus", "dev.ductus.spi")
        .layer("engine")
        .definedBy("dev.ductus.(language|learning|stylometry|models|neural|weights)..")
        .layer("transformers")
        .definedBy("dev.ductus.transformers..")
        .layer("detectors")
        .definedBy("dev.ductus.detectors..")
        .layer("metrics")
        .definedBy("dev.ductus.metrics..")
        .layer("tools")
        .definedBy("dev.ductus.(cli|server|jobs|formats|documents|evaluation|training)..")
        .whereLayer("api")
        .mayNotAccessAnyLayer()
        .whereLayer("engine")
        .mayOnlyAccessLayers("api")
        .whereLayer("transformers")
        .mayOnlyAccessLayers("api", "engine")
        .whereLayer("detectors")
        .mayOnlyAccessLayers("api", "engine")
        .whereLayer("metrics")
        .mayOnlyAccessLayers("api", "engine")
        .check(CLASSES);
  }

  @Test
  void theJobCommandsAndTheServerUseOnlyWhatAnyHostMay() throws IOException {
    List<String> promised =
        Files.readAllLines(Path.of("../../site/src/test/resources/promised.txt"));
    noClasses()
        .that()
        .resideInAnyPackage("dev.ductus.cli", "dev.ductus.server")
        .should()
        .dependOnClassesThat(
            describe(
                "are internal to the library",
                type -> {
                  String name = type.getBaseComponentType().getName().replaceAll("\\$.*", "");
                  return name.matches("dev\\.ductus\\.(?!cli\\.|server\\.).*")
                      && !promised.contains(name);
                }))
        .check(CLASSES);
  }

  @Test
  void theJobCommandsBuildNoJsonAndNoPage() {
    noClasses()
        .that()
        .resideInAPackage("dev.ductus.cli")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.fasterxml..", "org.jsoup..")
        .check(CLASSES);
  }

  @Test
  void theJobsKnowNothingOfTheirHostsOrTheLaboratory() {
    noClasses()
        .that()
        .resideInAPackage("dev.ductus.jobs..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.ductus.(cli|server|evaluation|training)..", "picocli..")
        .check(CLASSES);
  }

  @Test
  void onlyTheModelStoreAndTheLoopbackClientCanOpenAConnection() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "dev.ductus.neural.store", "dev.ductus.neural.endpoint", "dev.ductus.benchmarks")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|.*URLConnection)")
        .check(CLASSES);
  }
}
