package dev.ductus.detectors.changes.model;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.UnavailableException;
import dev.ductus.models.WeightsFile;
import dev.ductus.stylometry.habits.Habits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * One of the files that {@code ductus train changes} and {@code machine} write: gzipped JSON, with
 * a version.
 */
public final class ModelFile<T> {
  /** The classic path, which lies in this jar. */
  public static final ModelFile<ClassicModels> CLASSIC =
      new ModelFile<>(ClassicModels.class, "classic.json.gz", "detectors/changes/");

  /** The verdict on a document, which lies in this jar. */
  public static final ModelFile<PassageModel> PASSAGES =
      new ModelFile<>(PassageModel.class, "passages.json.gz", "detectors/changes/");

  /** The detector of text by chat models, which lies in this jar. */
  public static final ModelFile<MachineModel> MACHINE =
      new ModelFile<>(MachineModel.class, "machine.json.gz", "detectors/changes/");

  /** A verdict by change points, which only a folder from the first release has. */
  public static final ModelFile<MultiAuthorModel> VERDICT =
      new ModelFile<>(MultiAuthorModel.class, "verdict.json.gz", "detectors/changes/");

  /** The default path, which lies in the weights jar. */
  public static final ModelFile<StackedModel> NEURAL =
      new ModelFile<>(StackedModel.class, "neural.json.gz", "weights/changes/");

  /** The paper's method, which lies in the weights jar. */
  public static final ModelFile<MajorityVote> PAPER =
      new ModelFile<>(MajorityVote.class, "paper.json.gz", "weights/changes/");

  private static final String FORMAT = "ductus.changes";
  private static final int VERSION = 1;

  private final Class<T> type;
  private final String name;
  private final String resources;

  private ModelFile(Class<T> type, String name, String resources) {
    this.type = type;
    this.name = name;
    this.resources = resources;
  }

  /** Returns where this file is in a trained folder. */
  public Path in(Path folder) {
    return folder.resolve(name);
  }

  /** Returns whether a trained folder has this file. */
  public boolean isIn(Path folder) {
    return Files.isRegularFile(in(folder));
  }

  /**
   * Returns the toolkit's one copy of the model in a folder or, if it has none, the shipped one.
   *
   * @throws BadInputException if the file is malformed, or from a newer Ductus
   * @throws UnavailableException if the shipped one's jar is absent
   */
  public T load(Operators kit, Optional<Path> folder) {
    WeightsFile file =
        folder
            .filter(this::isIn)
            .map(this::in)
            .map(own -> WeightsFile.at(own.toString(), own))
            .orElseGet(() -> WeightsFile.shipped("changes/" + name, resources + name, type));
    return file.load(kit, type, this::parse);
  }

  private T parse(String source, ByteBuffer bytes) {
    ObjectMapper json =
        new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);
    try (InputStream in = new GZIPInputStream(new ByteBufferBackedInputStream(bytes))) {
      JsonNode root = json.readTree(in);
      WeightsFile.checkVersion(source, "a model", root.path(FORMAT).asText(), VERSION);
      WeightsFile.checkVersion(source, "a model", root.path("habits").asText(), Habits.VERSION);
      if (!root.path("model").isObject()) {
        throw new IOException("No model");
      }
      return json.treeToValue(root.get("model"), type);
    } catch (IOException e) {
      throw new BadInputException(source + ": is not a model that 'ductus train' wrote", e);
    }
  }

  /** Returns the file's content for a model. */
  public byte[] encode(T model) {
    ObjectMapper json = new ObjectMapper();
    ObjectNode root = json.createObjectNode().put(FORMAT, VERSION).put("habits", Habits.VERSION);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      json.writeValue(out, root.putPOJO("model", model));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
