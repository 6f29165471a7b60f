package dev.ductus.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.transformers.vectors.VectorFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;

final class VectorsTarget implements Target {
  private static final String GLOVE = "old 0.5 -1 2e-1\nnew 0.25 1 0\n. . 1 1 1\n";

  private final Path file;

  VectorsTarget(Path folder) {
    file = folder.resolve("vectors");
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    ByteBuffer binary = ByteBuffer.allocate(30).order(ByteOrder.LITTLE_ENDIAN);
    binary.put("2 2\nold ".getBytes(UTF_8)).putFloat(1).putFloat(-2);
    binary.put("\nnew ".getBytes(UTF_8)).putFloat(3).putFloat(4).put((byte) '\n');
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
      out.write(binary.array());
    }
    return List.of(
        GLOVE.getBytes(UTF_8),
        ("3 3\n" + GLOVE).getBytes(UTF_8),
        binary.array(),
        zipped.toByteArray());
  }

  @Override
  public void parse(byte[] bytes) throws IOException {
    for (float value : VectorFile.read(Files.write(file, bytes)).of("old").orElse(new float[0])) {
      assertThat(value).isFinite();
    }
  }
}
