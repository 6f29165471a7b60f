package dev.ductus.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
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
        .definedBy("dev.ductus.(cli|formats|documents|evaluation|training)..")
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

  /**
   * Training, measuring and describing an author reach further in. An enum only spells an option.
   */
  @Test
  void theCommandsOfTheFourJobsUseOnlyWhatAnyHostMay() throws IOException {
    List<String> promised =
        Files.readAllLines(Path.of("../../site/src/test/resources/promised.txt"));
    noClasses()
        .that()
        .haveNameMatching("dev\\.ductus\\.cli\\.(?!Train|Evaluate|Models|Profile).*")
        .should()
        .dependOnClassesThat(
            describe(
                "are internal to the library",
                type ->
                    type.getName().matches("dev\\.ductus\\.(?!cli|formats|evaluation).*")
                        && !type.isEnum()
                        && !promised.contains(type.getName().replaceAll("\\$.*", ""))))
        .check(CLASSES);
  }

  @Test
  void onlyTheModelStoreCanReachTheNetwork() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.ductus.neural.store")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|.*URLConnection)")
        .check(CLASSES);
  }
}
