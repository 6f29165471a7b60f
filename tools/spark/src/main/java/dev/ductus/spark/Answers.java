package dev.ductus.spark;

import static org.apache.spark.sql.types.DataTypes.BooleanType;
import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;
import static org.apache.spark.sql.types.DataTypes.createMapType;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Score;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** An operator's answers as structs. The last field of each is {@code error}. */
@FunctionalInterface
interface Answers {
  StructType REWRITE =
      new StructType()
          .add("text", StringType)
          .add("status", StringType)
          .add("scores", createMapType(StringType, DoubleType))
          .add("warnings", createArrayType(StringType))
          .add("error", StringType);
  StructType DETECTION =
      new StructType()
          .add("scores", createMapType(StringType, DoubleType))
          .add("abstained", BooleanType)
          .add("warnings", createArrayType(StringType))
          .add("error", StringType);

  List<Row> to(List<Document> documents);

  static Answers of(Pipeline pipeline) {
    return documents -> pipeline.applyAll(documents).stream().map(Answers::row).toList();
  }

  static Answers of(Detector detector) {
    // A model that cannot load then fails the job, and not each row.
    detector.preload();
    return documents -> detector.detectAll(documents).stream().map(Answers::row).toList();
  }

  private static Row row(Result result) {
    return RowFactory.create(
        result.text(),
        result.status().name(),
        values(result.scores()),
        Stream.concat(result.warnings().stream(), result.refusal().stream()).toArray(String[]::new),
        null);
  }

  private static Row row(Detection detection) {
    Stream<String> reasons =
        detection.scores().values().stream()
            .flatMap(
                s -> s instanceof Score.Abstention none ? Stream.of(none.reason()) : Stream.empty())
            .distinct();
    return RowFactory.create(
        values(detection.scores()),
        detection.abstained(),
        Stream.concat(detection.warnings().stream(), reasons).toArray(String[]::new),
        null);
  }

  private static Object values(Map<String, Score> scores) {
    Map<String, @Nullable Double> values = new LinkedHashMap<>();
    scores.forEach(
        (label, score) -> values.put(label, score instanceof Score.Value v ? v.value() : null));
    return CollectionConverters.asScala(values);
  }
}
