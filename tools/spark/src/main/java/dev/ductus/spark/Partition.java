package dev.ductus.spark;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Iterators;
import dev.ductus.Document;
import dev.ductus.DuctusException;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** What an executor runs on each partition. */
record Partition(
    UUID operation,
    TextOperation.Factory<Answers> factory,
    SentSettings settings,
    int column,
    int fields,
    int batchSize)
    implements MapPartitionsFunction<Row, Row> {

  /** Tasks are deserialized afresh, so only a static field lasts as long as the executor. */
  private static final Map<SentSettings, Toolkit> TOOLKITS = new ConcurrentHashMap<>();

  /** Fitting a detector may take longer than a task. */
  private static final Cache<UUID, Answers> OPERATORS =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(16).build();

  @Override
  public Iterator<Row> call(Iterator<Row> rows) {
    Toolkit kit = TOOLKITS.computeIfAbsent(settings, sent -> Toolkit.load(sent.toSettings()));
    Answers answers = OPERATORS.asMap().computeIfAbsent(operation, id -> factory.create(kit));
    return Iterators.concat(
        Iterators.transform(
            Iterators.partition(rows, batchSize), batch -> extend(batch, answers).iterator()));
  }

  private List<Row> extend(List<Row> batch, Answers answers) {
    List<Document> texts =
        batch.stream()
            .filter(row -> !row.isNullAt(column))
            .map(row -> Document.of(row.getString(column)))
            .toList();
    Iterator<Row> results = answer(texts, answers).iterator();
    List<Row> extended = new ArrayList<>();
    for (Row row : batch) {
      Object[] values = new Object[row.size() + 1];
      IntStream.range(0, row.size()).forEach(i -> values[i] = row.get(i));
      values[row.size()] = row.isNullAt(column) ? failure("the text is null") : results.next();
      extended.add(RowFactory.create(values));
    }
    return extended;
  }

  /** A batch that fails is tried row by row, so that only the bad row is lost. */
  private List<Row> answer(List<Document> texts, Answers answers) {
    try {
      return answers.to(texts);
    } catch (CancellationException | UnavailableException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      if (texts.size() == 1) {
        // Only Ductus's own messages are sure not to quote the text.
        return List.of(
            failure(e instanceof DuctusException ? "" + e.getMessage() : e.getClass().getName()));
      }
      return texts.stream().flatMap(text -> answer(List.of(text), answers).stream()).toList();
    }
  }

  private Row failure(String cause) {
    Object[] values = new Object[fields];
    values[fields - 1] = cause;
    return RowFactory.create(values);
  }
}
