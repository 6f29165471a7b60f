package dev.ductus.models.tensor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Enums;
import com.google.common.collect.Streams;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The contents of a safetensors file. Tensors of other types than a {@link Weight} has are left
 * out.
 *
 * @param tensors the tensors, sorted by name
 * @param metadata the header's free text, sorted by key
 */
public record Safetensors(Map<String, Weight> tensors, Map<String, String> metadata) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String METADATA = "__metadata__";
  private static final int MAX_HEADER = 100_000_000;

  /** Copies the maps. */
  public Safetensors {
    tensors = Collections.unmodifiableMap(new TreeMap<>(tensors));
    metadata = Collections.unmodifiableMap(new TreeMap<>(metadata));
  }

  private interface Source<E extends Exception> {
    ByteBuffer slice(long offset, int length) throws E;
  }

  /**
   * Maps a file into memory, so that its pages load on demand and processes share them.
   *
   * @throws BadInputException if it is unreadable, malformed or truncated
   */
  public static Safetensors read(Path file) {
    try (FileChannel channel = FileChannel.open(file)) {
      return parse(
          file.toString(),
          channel.size(),
          (offset, length) -> channel.map(FileChannel.MapMode.READ_ONLY, offset, length));
    } catch (IOException e) {
      Cancellation.check();
      throw new BadInputException(file + ": cannot be read: " + e.getClass().getSimpleName(), e);
    }
  }

  /** Reads bytes that the caller will not change. {@code name} is for error messages. */
  public static Safetensors read(String name, ByteBuffer bytes) {
    return parse(name, bytes.limit(), (offset, length) -> bytes.slice((int) offset, length));
  }

  private static <E extends Exception> Safetensors parse(String name, long size, Source<E> source)
      throws E {
    long length = size < 8 ? -1 : source.slice(0, 8).order(ByteOrder.LITTLE_ENDIAN).getLong();
    if (length < 2 || length > MAX_HEADER || length > size - 8) {
      throw malformed(name, "the header's length does not fit the file");
    }
    JsonNode header;
    try {
      header = JSON.readTree(UTF_8.decode(source.slice(8, (int) length)).toString());
    } catch (JsonProcessingException e) {
      throw malformed(name, "the header is not JSON");
    }
    if (!header.isObject()) {
      throw malformed(name, "the header is not a JSON object");
    }
    Map<String, Weight> tensors = new TreeMap<>();
    Map<String, String> metadata = new TreeMap<>();
    for (Map.Entry<String, JsonNode> entry : header.properties()) {
      JsonNode tensor = entry.getValue();
      if (entry.getKey().equals(METADATA)) {
        tensor.properties().forEach(e -> metadata.put(e.getKey(), e.getValue().asText()));
        continue;
      }
      long begin = tensor.path("data_offsets").path(0).asLong(-1);
      long end = tensor.path("data_offsets").path(1).asLong(-1);
      if (begin < 0 || end < begin || !tensor.path("shape").isArray()) {
        throw malformed(name, "the tensor " + entry.getKey() + " has no valid shape and offsets");
      }
      if (end > size - 8 - length) {
        throw malformed(name, "it is truncated inside the tensor " + entry.getKey());
      }
      Weight.Type type =
          Enums.getIfPresent(Weight.Type.class, tensor.path("dtype").asText()).orNull();
      if (type != null) {
        long[] shape = Streams.stream(tensor.path("shape")).mapToLong(n -> n.asLong(-1)).toArray();
        double bytes = Arrays.stream(shape).asDoubleStream().reduce(type.bytes, (a, b) -> a * b);
        if (bytes != (double) (end - begin) || Arrays.stream(shape).anyMatch(n -> n < 0)) {
          throw malformed(name, "the shape of " + entry.getKey() + " does not fit its bytes");
        }
        if (bytes > Integer.MAX_VALUE) {
          throw new BadInputException(name + ": the tensor " + entry.getKey() + " is over 2 GB");
        }
        ByteBuffer data = source.slice(8 + length + begin, (int) bytes);
        tensors.put(entry.getKey(), new Weight(type, shape, data));
      }
    }
    return new Safetensors(tensors, metadata);
  }

  private static BadInputException malformed(String name, String why) {
    return new BadInputException(name + ": is not a valid safetensors file: " + why);
  }

  /** Returns the file's bytes. Equal contents give equal bytes. */
  public byte[] toBytes() {
    List<ByteBuffer> pieces = serialize();
    ByteBuffer all = ByteBuffer.allocate(pieces.stream().mapToInt(ByteBuffer::remaining).sum());
    pieces.forEach(all::put);
    return all.array();
  }

  List<ByteBuffer> serialize() {
    ObjectNode header = JSON.createObjectNode();
    metadata.forEach(header.putObject(METADATA)::put);
    List<ByteBuffer> pieces = new ArrayList<>();
    long offset = 0;
    for (Map.Entry<String, Weight> entry : tensors.entrySet()) {
      Weight weight = entry.getValue();
      ObjectNode tensor = header.putObject(entry.getKey()).put("dtype", weight.type().name());
      Arrays.stream(weight.shape()).forEach(tensor.putArray("shape")::add);
      long end = offset + weight.bytes().remaining();
      tensor.putArray("data_offsets").add(offset).add(end);
      pieces.add(weight.bytes());
      offset = end;
    }
    byte[] json = header.toString().getBytes(UTF_8);
    byte[] padding = " ".repeat(-json.length & 7).getBytes(UTF_8);
    ByteBuffer start = ByteBuffer.allocate(8 + json.length + padding.length);
    start.order(ByteOrder.LITTLE_ENDIAN).putLong(start.capacity() - 8L).put(json).put(padding);
    pieces.add(0, start.flip());
    return pieces;
  }

  /** Replaces {@code file} whole or not at all, even if the process is killed. */
  public void write(Path file) {
    // A fixed name, so that what a killed process leaves is overwritten and does not pile up.
    Path partial = file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".part");
    try {
      Path folder = partial.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try {
        try (FileChannel out = FileChannel.open(partial, CREATE, WRITE, TRUNCATE_EXISTING)) {
          for (ByteBuffer piece : serialize()) {
            while (piece.hasRemaining()) {
              out.write(piece);
            }
          }
          out.force(false);
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      Cancellation.check();
      throw new DuctusException(file + ": cannot be written: " + e, e);
    }
  }
}
