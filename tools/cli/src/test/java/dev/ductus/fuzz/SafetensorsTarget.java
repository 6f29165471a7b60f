package dev.ductus.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.Weight;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

final class SafetensorsTarget implements Target {
  @Override
  public List<byte[]> seeds() {
    byte[] header =
        """
        {"__metadata__":{"format":"pt"},
        "a":{"dtype":"F32","shape":[2,3],"data_offsets":[0,24]},
        "b":{"dtype":"F16","shape":[4],"data_offsets":[24,32]},
        "c":{"dtype":"BF16","shape":[],"data_offsets":[32,34]},
        "d":{"dtype":"I64","shape":[1],"data_offsets":[34,42]}}\
        """
            .getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(8 + header.length + 42).order(ByteOrder.LITTLE_ENDIAN);
    return List.of(file.putLong(header.length).put(header).array());
  }

  @Override
  public void parse(byte[] bytes) {
    for (Weight weight : Safetensors.read("fuzz", ByteBuffer.wrap(bytes)).tensors().values()) {
      long size = Arrays.stream(weight.shape()).reduce(1, (a, b) -> a * b);
      assertThat((long) weight.floats().length).isEqualTo(size);
    }
  }
}
