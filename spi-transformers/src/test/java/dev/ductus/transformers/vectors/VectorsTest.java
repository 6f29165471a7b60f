package dev.ductus.transformers.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Collections2;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorsTest {
  private static final String ROWS = "big 3 4\nsmall 3 4.1\nhuge 3 4.6\nlarge 3 5.5\ncar 4 -3\n";

  @TempDir Path folder;

  private Path write(byte[] content) throws IOException {
    return Files.write(Files.createTempFile(folder, "vectors", ""), content);
  }

  private static byte[] binary() {
    ByteBuffer bytes = ByteBuffer.allocate(30).order(ByteOrder.LITTLE_ENDIAN);
    bytes.put("2 2\ncar ".getBytes(UTF_8)).putFloat(4).putFloat(-3);
    return bytes.put("\nbig ".getBytes(UTF_8)).putFloat(3).putFloat(4).put((byte) '\n').array();
  }

  @Test
  void readsEachFormat() throws IOException {
    Path zipped = folder.resolve("vectors.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
      out.write(ROWS.getBytes(UTF_8));
    }
    String fastText = "\uFEFF6 2\r\n" + ROWS.replace("\n", " \r\n") + ". . . 1 1\r\n";
    for (Path file :
        List.of(
            write(ROWS.getBytes(UTF_8)),
            write(fastText.getBytes(UTF_8)),
            write(binary()),
            zipped)) {
      assertThat(VectorFile.read(file).of("big").orElseThrow()).containsExactly(0.6f, 0.8f);
    }
  }

  @Test
  void namesWhatIsWrong() throws IOException {
    assertRefused(Arrays.copyOf(binary(), 26), "cut short");
    assertRefused("3 2\nbig 3 4\n".getBytes(UTF_8), "cut short");
    assertRefused("big 3 4\ncar 1\n".getBytes(UTF_8), "vector 2");
    assertRefused("big 3 NaN\n".getBytes(UTF_8), "not finite");
    assertRefused("9 999999999\n".getBytes(UTF_8), "4,096");
    assertRefused(new byte[0], "is not a word2vec");
  }

  private void assertRefused(byte[] content, String cause) throws IOException {
    Path file = write(content);
    assertThatThrownBy(() -> VectorFile.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }

  @Test
  void theNearestWordIsPassedOverIfItIsAnAntonym() throws IOException {
    Options options = Options.of("vectors", write(ROWS.getBytes(UTF_8)));
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true))) {
      assertThat(
              Pipeline.of(kit.transformer("embedding", options))
                  .apply(Document.of("It was a big car."))
                  .text())
          .isEqualTo("It was a huge car.");
    }
  }

  @Test
  void thePapersMethodReplacesThroughoutByAWordThatTheAuthorUsesLess() throws IOException {
    Options options =
        Options.of("vectors", write(ROWS.getBytes(UTF_8))).with("variant", "embedding");
    Author author =
        Author.of(Document.of("It's a big, huge barn, and it's a huge, huge, big farm."));
    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true))) {
      Pipeline paper = Pipeline.of(kit.transformer("mask-paper", options).fit(author));
      assertThat(paper.apply(Document.of("It's a big car with a big seat.")).text())
          .isEqualTo("It is a large car with a large seat.");
    }
  }

  @Property(seed = "1", tries = 200)
  void theDistanceIsThatOfTheBestMatching(@ForAll long seed) {
    Random random = new Random(seed);
    List<float[]> from = new ArrayList<>();
    List<float[]> to = new ArrayList<>();
    WordMoversDistance transport = WordMoversDistance.NONE;
    for (int i = 0; i < 5; i++) {
      from.add(unit(random));
      to.add(unit(random));
      transport = transport.plus(from.get(i), to.get(i));
    }
    double best =
        Collections2.permutations(to).stream()
            .mapToDouble(
                order ->
                    IntStream.range(0, 5).mapToDouble(i -> apart(from.get(i), order.get(i))).sum())
            .min()
            .orElseThrow();
    assertThat(transport.cost()).isCloseTo(best, within(0.005));
  }

  private static float[] unit(Random random) {
    double angle = random.nextInt(12) * Math.PI / 6;
    return new float[] {(float) Math.cos(angle), (float) Math.sin(angle)};
  }

  private static double apart(float[] first, float[] second) {
    return Math.hypot(first[0] - second[0], first[1] - second[1]);
  }
}
