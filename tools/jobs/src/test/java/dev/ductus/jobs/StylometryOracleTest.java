package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.geometry.Dendrogram;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import dev.ductus.detectors.style.geometry.Linkage;
import dev.ductus.detectors.style.geometry.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From the same texts, the jobs get what {@code make_stylometry_oracle.py} got from others. */
class StylometryOracleTest {
  private static final Offset<Double> CLOSE = within(1e-9);
  private static final InputFiles FILES = InputFiles.standard(warning -> {});

  @TempDir static Path folder;
  private static JsonNode oracle;
  private static Toolkit kit;

  @BeforeAll
  static void writeTheTexts() throws IOException {
    oracle = Json.MAPPER.readTree(Path.of("src/test/resources/stylometry-oracle.json").toFile());
    for (Map.Entry<String, JsonNode> text : oracle.path("texts").properties()) {
      Path own = Files.createDirectories(folder.resolve(text.getKey().substring(0, 1)));
      Files.writeString(own.resolve(text.getKey() + ".txt"), text.getValue().asText());
    }
    kit = Toolkit.load(Settings.defaults().withClassic(true));
  }

  @AfterAll
  static void close() {
    kit.close();
  }

  private static GroupingReport group(String distance) {
    DeltaSettings settings =
        DeltaSettings.standard()
            .withDistance(distance)
            .withCommonest(List.of(oracle.path("features").size()));
    return Grouping.of(kit, settings).group(List.of(folder), FILES);
  }

  private static double[] numbers(JsonNode array) {
    return Json.MAPPER.convertValue(array, double[].class);
  }

  private static List<String[]> csv(GroupingReport report, String name) {
    return new String(report.exports().bytes(name), UTF_8).lines().map(l -> l.split(",")).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "burrows",
        "eder",
        "argamon",
        "cosine",
        "minmax",
        "simple",
        "manhattan",
        "euclidean"
      })
  void distances(String name) {
    List<String[]> rows = csv(group(name), "distances.csv");
    double[] pairs =
        IntStream.range(1, rows.size())
            .boxed()
            .flatMapToDouble(
                i ->
                    IntStream.range(i + 1, rows.size())
                        .mapToDouble(j -> Double.parseDouble(rows.get(i)[j])))
            .toArray();
    assertThat(pairs).containsExactly(numbers(oracle.path("distances").path(name)), CLOSE);
  }

  @Test
  void theCommonestWords() {
    assertThat(String.join(",", csv(group("cosine"), "frequencies.csv").get(0)))
        .isEqualTo("text," + oracle.path("features").toString().replaceAll("[\\[\\]\"]", ""));
  }

  @ParameterizedTest
  @EnumSource
  void heights(Linkage linkage) {
    GroupingReport report = group("burrows");
    Tree tree = Dendrogram.of(DistanceMatrix.of(report.names().size(), report::distance), linkage);
    assertThat(IntStream.rangeClosed(tree.leaves(), tree.root()).mapToDouble(tree::value).toArray())
        .containsExactly(numbers(oracle.path("heights").path(Json.name(linkage))), CLOSE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pca", "loadings", "mds"})
  void axesButForTheirSigns(String name) {
    List<String[]> rows = csv(group("burrows"), name + ".csv");
    JsonNode expected = oracle.path(name);
    assertThat(rows).hasSize(expected.size() + 1);
    for (int axis = 0; axis < 2; axis++) {
      double sign =
          Math.signum(Double.parseDouble(rows.get(1)[axis + 1]) * numbers(expected.get(0))[axis]);
      for (int row = 0; row < expected.size(); row++) {
        assertThat(sign * Double.parseDouble(rows.get(row + 1)[axis + 1]))
            .isCloseTo(numbers(expected.get(row))[axis], CLOSE);
      }
    }
  }

  @Test
  void zetaAndKeyness() {
    List<ContrastReport.Word> words =
        Contrast.of(kit)
            .withSegments(oracle.path("segment").asInt())
            .contrast(folder.resolve("a"), folder.resolve("b"), FILES)
            .words();
    assertThat(words).hasSize(oracle.path("keyness").size());
    for (ContrastReport.Word word : words) {
      // bitig lists no word whose Zeta is 0.
      assertThat(word.zeta()).isCloseTo(oracle.path("zeta").path(word.word()).asDouble(0), CLOSE);
      assertThat(word.logLikelihood())
          .isCloseTo(oracle.path("keyness").path(word.word()).asDouble(), CLOSE);
    }
  }
}
