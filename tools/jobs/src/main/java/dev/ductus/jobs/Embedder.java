package dev.ductus.jobs;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.Progress;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextFile;
import dev.ductus.formats.TextRecord;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Turns files into vectors: of their style, or by any model.
 *
 * <pre>{@code
 * Embedding letters = Embedder.of(kit).embed(List.of(first, second)).embedding();
 * }</pre>
 *
 * <p>Immutable and thread-safe. An empty text has a vector of zeros and no evidence.
 */
public final class Embedder {
  private static final int LINES_AT_ONCE = 2048;

  /** The paper's published checkpoint. */
  private static final String PAPER = "AnnaWegmann/Style-Embedding";

  /** What marks a folder from {@code train encoder}. */
  private static final String STYLE_FILE = "style.safetensors";

  private final Progress progress;
  private final Encoder encoder;

  private Embedder(Toolkit kit, Encoder encoder) {
    this.progress = kit.settings().progress();
    this.encoder = encoder;
  }

  /** Embeds by {@code style}, or by {@code habits} if the toolkit is classic. */
  public static Embedder of(Toolkit kit) {
    return of(kit, Options.NONE);
  }

  /**
   * Embeds by the encoder that can read the option {@code model}: any name on the hub, or folder.
   */
  public static Embedder of(Toolkit kit, Options options) {
    String model = options.values().get("model");
    boolean foreign = model != null && !new File(model, STYLE_FILE).exists();
    String id = foreign ? "sentence" : kit.settings().classic() ? "habits" : "style";
    return new Embedder(kit, kit.encoder(id, options));
  }

  /** Embeds by any encoder. {@code paper} stands for the paper's checkpoint. */
  public static Embedder of(Toolkit kit, OperatorName method) {
    Options options = method.options();
    return method.id().equals("paper")
        ? of(kit, options.with("model", options.values().getOrDefault("model", PAPER)))
        : new Embedder(kit, kit.encoder(method.id(), options));
  }

  /** Returns the encoder that was chosen. */
  public Encoder encoder() {
    return encoder;
  }

  /**
   * Returns one vector for all the texts together.
   *
   * @throws IllegalArgumentException if there are none
   */
  public Vector embed(List<DocumentFile> texts) {
    List<Embedding> all =
        encoder.encodeAll(texts.stream().map(t -> Document.of(TextFile.of(t).text())).toList());
    return new Vector(all.size() == 1 ? all.get(0) : Embedding.pool(all));
  }

  /** Passes on a vector for each line of the texts, in order. */
  public void embedLines(List<DocumentFile> texts, Consumer<Vector> vectors) {
    texts.forEach(text -> embedLines(Lines.of(text), answer -> vectors.accept(answer.report())));
  }

  /** Passes on an answer for each line or record, in order, as they arrive. */
  public void embedLines(Lines lines, Consumer<LineAnswer<Vector>> answers) {
    new LineJob<Vector>("Embedding", LINES_AT_ONCE, progress) {
      @Override
      List<Vector> answer(List<List<TextRecord>> rows) {
        return encoder.encodeAll(Lists.transform(texts(rows, 0), Document::of)).stream()
            .map(Vector::new)
            .toList();
      }

      @Override
      Map<String, Object> cells(Vector report) {
        Map<String, Object> cells = new LinkedHashMap<>();
        cells.put("evidence", report.embedding().evidence());
        for (float value : report.embedding().vector()) {
          cells.put("v" + cells.size(), value);
        }
        return cells;
      }

      @Override
      String json(Vector report) {
        return report.toJsonWithEvidence();
      }
    }.run(List.of(lines), answers);
  }

  /**
   * A text's vector, whose JSON is a bare array.
   *
   * @param embedding the vector, and how much text stands behind it
   */
  public record Vector(Embedding embedding) implements Report {
    @Override
    public String toJson() {
      return Json.write(embedding.vector());
    }

    /** Returns an object with {@code evidence} and {@code vector}. */
    public String toJsonWithEvidence() {
      return Json.write(
          ImmutableMap.of("evidence", embedding.evidence(), "vector", embedding.vector()));
    }
  }
}
