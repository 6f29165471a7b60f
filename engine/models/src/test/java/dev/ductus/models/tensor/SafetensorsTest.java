package dev.ductus.models.tensor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SafetensorsTest {
  private static final float[] VALUES = {1, -2.5f, 0, 0.125f, 96, -1};
  private static final Adapter ADAPTER =
      Adapter.of("base", "hash", Map.of("w", Weight.of(VALUES, 2, 3))).with("note", "é");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"F32", "F16", "BF16"})
  void anAdapterSurvivesItsFile(Weight.Type type) throws IOException {
    Path file = folder.resolve("new").resolve(Adapter.FILE);
    ADAPTER.as(type).write(file);
    Adapter read = Adapter.read(file);
    assertThat(read.tensor("w").floats()).isEqualTo(VALUES);
    assertThat(read.tensor("w").shape()).containsExactly(2, 3);
    assertThat(read.property("note")).contains("é");
    assertThat(read.sha256())
        .isEqualTo(Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString());
  }

  @Test
  void everyTruncationIsRefused() throws IOException {
    ADAPTER.write(folder.resolve("a"));
    byte[] bytes = Files.readAllBytes(folder.resolve("a"));
    for (int length = 0; length < bytes.length; length++) {
      refused(Arrays.copyOf(bytes, length));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "{'w'",
        "{'w':3}",
        "{'w':{'dtype':'F32','shape':[1],'data_offsets':[4,0]}}",
        "{'w':{'dtype':'F32','shape':[1],'data_offsets':[-4,0]}}",
        "{'w':{'dtype':'F32','shape':[3],'data_offsets':[0,8]}}",
        "{'w':{'dtype':'F32','shape':[-1,-2],'data_offsets':[0,8]}}",
        "{'w':{'dtype':'F32','shape':[4611686018427387906],'data_offsets':[0,8]}}",
        "{'w':{'dtype':'F32','shape':[1],'data_offsets':[0,9223372036854775807]}}"
      })
  void aMalformedHeaderIsRefused(String header) {
    byte[] json = header.replace('\'', '"').getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(json.length + 16).order(ByteOrder.LITTLE_ENDIAN);
    refused(file.putLong(json.length).put(json).array());
  }

  private static void refused(byte[] bytes) {
    assertThatThrownBy(() -> Safetensors.read("x", ByteBuffer.wrap(bytes)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("x: is not a valid safetensors file");
  }

  @Test
  void aNewerAdapterIsRefused() {
    ADAPTER.with("ductus.adapter", "2").write(folder.resolve("a"));
    assertThatThrownBy(() -> Adapter.read(folder.resolve("a")))
        .hasMessageContaining("newer Ductus");
  }

  @Test
  void aFullDiskKeepsTheOldFile() throws IOException {
    assumeTrue(Files.isWritable(Path.of("/dev/full")));
    ADAPTER.write(folder.resolve("a"));
    Files.createSymbolicLink(folder.resolve(".a.part"), Path.of("/dev/full"));
    assertThatThrownBy(() -> Adapter.NONE.write(folder.resolve("a")))
        .hasMessageContaining("No space");
    assertThat(Adapter.read(folder.resolve("a")).sha256()).isEqualTo(ADAPTER.sha256());
    assertThat(folder.toFile().list()).containsExactly("a");
  }
}
