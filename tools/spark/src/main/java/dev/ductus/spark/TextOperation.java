package dev.ductus.spark;

import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Pipeline;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/**
 * A pipeline or a detector as an operation on a DataFrame. It adds one column, a struct.
 *
 * <pre>{@code
 * Dataset<Row> masked =
 *     TextOperation.rewriting(kit -> Pipeline.of(kit.transformer("mask")))
 *         .apply(posts, "body", "masked");
 * masked.where("masked.error is null").select("masked.text");
 * }</pre>
 *
 * <p>Each executor loads one toolkit, and so each model, once, and keeps it until it exits. Rows go
 * to the operator in batches, and each gets the answer that it would get alone. A row that is null
 * or makes the operator fail has its cause in {@code error} and null in the other fields. What
 * would fail every row, such as a bad option or a missing model, fails the job.
 *
 * <p>An empty string is a text like any other, and gets the operator's answer to it, such as an
 * abstention. A frame with no rows gains the column all the same. An operation is immutable and
 * safe to share between threads, and the tasks of one executor share one operator.
 */
public final class TextOperation {
  /**
   * Builds an operator on an executor. It is sent there, so what it captures must be serializable:
   * capture known texts as strings.
   *
   * <pre>{@code
   * String known = Files.readString(file);
   * Factory<Pipeline> masking =
   *     kit -> Pipeline.of(kit.transformer("mask").fit(Author.of(Document.of(known))));
   * }</pre>
   *
   * <p>Several tasks call what it returns at once, so that must be safe to share between threads.
   *
   * @param <T> a pipeline or a detector
   */
  @FunctionalInterface
  public interface Factory<T> extends Serializable {
    /** Returns the operator, fitted if it needs to be. */
    T create(Toolkit kit);
  }

  private static final int BATCH = 32;

  private final Factory<Answers> factory;
  private final StructType fields;
  private final Settings settings;
  private final int batchSize;

  private TextOperation(
      Factory<Answers> factory, StructType fields, Settings settings, int batchSize) {
    this.factory = factory;
    this.fields = fields;
    this.settings = settings;
    this.batchSize = batchSize;
  }

  /**
   * Returns an operation whose struct has {@code text}, {@code status} (as in {@link
   * dev.ductus.Result.Status}), {@code scores}, {@code warnings} and {@code error}.
   */
  public static TextOperation rewriting(Factory<Pipeline> pipeline) {
    return of(kit -> Answers.of(pipeline.create(kit)), Answers.REWRITE);
  }

  /**
   * Returns an operation whose struct has {@code scores} (by label, null for an abstention), {@code
   * abstained}, {@code warnings} (with the reasons for abstaining) and {@code error}.
   */
  public static TextOperation detecting(Factory<Detector> detector) {
    return of(kit -> Answers.of(detector.create(kit)), Answers.DETECTION);
  }

  private static TextOperation of(Factory<Answers> factory, StructType fields) {
    // Spark gives each task a core of its own.
    return new TextOperation(factory, fields, Settings.defaults().withThreads(1), BATCH);
  }

  /** Sets the executors' settings, less progress. The default is one thread and no downloads. */
  public TextOperation withSettings(Settings settings) {
    return new TextOperation(factory, fields, settings, batchSize);
  }

  /** Sets how many rows go to the operator at once. The default is 32. */
  public TextOperation withBatchSize(int rows) {
    if (rows < 1) {
      throw new BadInputException("A batch must hold at least 1 row, not " + rows);
    }
    return new TextOperation(factory, fields, settings, rows);
  }

  /**
   * Returns the frame with the answers for the strings in {@code input} as the column {@code
   * output}. Like any transformation, it runs when an action asks for it.
   *
   * @throws BadInputException if {@code input} is no column of strings, or {@code output} exists
   */
  public Dataset<Row> apply(Dataset<Row> frame, String input, String output) {
    StructType schema = frame.schema();
    List<String> names = Arrays.asList(schema.fieldNames());
    int column = names.indexOf(input);
    if (column < 0 || !(schema.fields()[column].dataType() instanceof StringType)) {
      throw new BadInputException("'" + input + "' is not a column of strings among " + names);
    }
    if (names.stream().anyMatch(output::equalsIgnoreCase)) {
      throw new BadInputException("The frame already has a column '" + output + "'");
    }
    return frame.mapPartitions(
        new Partition(
            UUID.randomUUID(),
            factory,
            SentSettings.of(settings),
            column,
            fields.size(),
            batchSize),
        Encoders.row(schema.add(output, fields, false)));
  }
}
