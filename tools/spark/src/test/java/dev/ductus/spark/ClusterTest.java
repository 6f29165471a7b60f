package dev.ductus.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs on a master, two workers and their two executor JVMs, all on the loopback address. */
@Timeout(300)
class ClusterTest {
  private static final Path TINY =
      Path.of("../../engine/neural/src/test/resources/oracle/onnx-classifier");
  private static final AtomicInteger LOADS = new AtomicInteger();
  private static final List<String> TEXTS =
      IntStream.range(0, 60)
          .mapToObj(
              n ->
                  "I don't think that the "
                      + n
                      + " boats"
                      + " and the river".repeat(n % 7)
                      + " can't wait.")
          .toList();

  private static SparkSession spark;

  @BeforeAll
  static void start() throws IOException {
    // Workers start executors from an installation, which is here the test's own class path.
    Path home = Path.of(System.getenv("SPARK_HOME"));
    Files.createDirectories(home.resolve("jars"));
    Files.write(home.resolve("RELEASE"), new byte[0]);
    spark =
        SparkSession.builder()
            .master("local-cluster[2,1,1024]")
            .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
            .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
            .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "200s")
            .config("spark.cores.max", 2)
            .config("spark.task.maxFailures", 1)
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static Dataset<Row> frame(List<String> texts) {
    List<Row> rows =
        IntStream.range(0, texts.size()).mapToObj(i -> RowFactory.create(i, texts.get(i))).toList();
    return spark.createDataFrame(rows, StructType.fromDDL("id int, body string")).repartition(6);
  }

  private static List<Row> answers(TextOperation operation, List<String> texts) {
    return operation.withBatchSize(4).apply(frame(texts), "body", "out").collectAsList().stream()
        .sorted(Comparator.comparing(row -> row.getInt(0)))
        .map(row -> row.getStruct(2))
        .toList();
  }

  private static Pipeline pipeline(Toolkit kit) {
    return Pipeline.of(
        kit.transformer("contractions", Options.of("direction", "expand")),
        kit.transformer("optional-that"));
  }

  private static Detector classifier(Toolkit kit, String model) {
    return kit.detector("classifier", Options.of("model", model));
  }

  @Test
  void aPipelineAndAModelGiveOneJvmsResults() {
    // Executors have another working folder, so the path is sent to them whole.
    String model = TINY.toAbsolutePath().toString();
    List<Row> rewrites = answers(TextOperation.rewriting(ClusterTest::pipeline), TEXTS);
    List<Row> detections = answers(TextOperation.detecting(kit -> classifier(kit, model)), TEXTS);
    try (Toolkit kit = Toolkit.load(Settings.defaults().withThreads(1))) {
      for (int i = 0; i < TEXTS.size(); i++) {
        Document text = Document.of(TEXTS.get(i));
        Result expected = pipeline(kit).apply(text);
        assertThat(rewrites.get(i).getString(0)).isEqualTo(expected.text()).contains("do not");
        assertThat(rewrites.get(i).getString(1)).isEqualTo("CHANGED");
        Map<String, Double> scores = detections.get(i).getJavaMap(0);
        classifier(kit, model)
            .detect(text)
            .scores()
            .forEach((label, score) -> assertThat(Score.of(scores.get(label))).isEqualTo(score));
      }
    }
  }

  @Test
  void twoExecutorsEachLoadAResourceOnceAcrossOperations() {
    TextOperation whereAndHowOften =
        TextOperation.detecting(
            kit ->
                text ->
                    Detection.of(
                        "" + ProcessHandle.current().pid(),
                        Score.of(kit.shared(Integer.class, "model", LOADS::incrementAndGet))));
    List<Map<String, Double>> seen =
        IntStream.range(0, 2)
            .mapToObj(run -> answers(whereAndHowOften, TEXTS))
            .flatMap(List::stream)
            .<Map<String, Double>>map(row -> Map.copyOf(row.getJavaMap(0)))
            .distinct()
            .toList();
    assertThat(seen).hasSize(2).allMatch(executor -> executor.containsValue(1.0));
    assertThat(LOADS).hasValue(0);
  }

  @Test
  void aBadRowIsReportedAndSparesItsBatch() {
    List<String> texts = new ArrayList<>(Collections.nCopies(30, "12"));
    texts.set(0, null);
    texts.set(1, "private words");
    List<Row> rows =
        answers(
            TextOperation.detecting(
                kit -> text -> Detection.of("n", Score.of(Integer.parseInt(text.text())))),
            texts);
    assertThat(rows.get(0).getString(3)).isEqualTo("the text is null");
    assertThat(rows.get(1).getString(3)).isEqualTo("java.lang.NumberFormatException");
    assertThat(rows.subList(2, 30))
        .allMatch(row -> row.isNullAt(3) && row.getJavaMap(0).containsValue(12.0));
  }

  @Test
  void whatWouldFailEveryRowFailsTheJob() {
    TextOperation unknown = TextOperation.detecting(kit -> kit.detector("no-such"));
    assertThatThrownBy(() -> answers(unknown, TEXTS)).hasMessageContaining("Unknown detector");
    assertThatThrownBy(() -> unknown.apply(frame(TEXTS), "id", "out"))
        .isInstanceOf(BadInputException.class);
  }
}
