package dev.ductus.detectors.encoders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.model.StyleModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StyleEncoderTest {
  private static final Document CAREFUL_ON_TRAINS =
      Document.of("I do not think that the train will arrive; however, we shall wait for it.");
  private static final Document HASTY_ON_TRAINS =
      Document.of("i dont think the train will arrive... but we r gonna wait for it lol");
  private static final Document HASTY_ON_SOUP =
      Document.of("thats way too much salt... i kinda ruined the soup lol");

  private static Toolkit kit;

  @TempDir Path folder;

  @BeforeAll
  static void open() {
    kit = Toolkit.load(Settings.defaults().withDownloads(true));
  }

  @AfterAll
  static void close() {
    kit.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"style", "habits"})
  void followsStyleAndNotContent(String id) {
    Encoder encoder = kit.encoder(id);
    Embedding anchor = encoder.encode(HASTY_ON_TRAINS);
    assertThat(anchor.cosine(encoder.encode(HASTY_ON_SOUP)))
        .isGreaterThan(anchor.cosine(encoder.encode(CAREFUL_ON_TRAINS)) + 0.3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"style", "habits"})
  void aVectorDependsOnNeitherBatchNorThread(String id) {
    Encoder encoder = kit.encoder(id);
    List<Document> texts =
        Stream.of("Hi.", "", "A longer text, by far. ".repeat(12), "\u00A0", "<mask> 東 [UNK]")
            .map(Document::of)
            .toList();
    assertThat(encoder.encodeAll(texts))
        .isEqualTo(texts.parallelStream().map(encoder::encode).toList())
        .allSatisfy(each -> assertThat(each.vector()).doesNotContain(Float.NaN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"style", "habits"})
  void aLongTextIsReadToItsEnd(String id) {
    Encoder encoder = kit.encoder(id);
    String start = "We go on. ".repeat(170);
    Embedding calm = encoder.encode(Document.of(start + "It ends here."));
    assertThat(calm.evidence()).isEqualTo(513);
    assertThat(calm.vector())
        .isNotEqualTo(encoder.encode(Document.of(start + "it ENDS here!")).vector());
  }

  @Test
  void aWindowWithMoreTokensThanTheBaseAllowsIsEncoded() {
    Embedding dense = kit.encoder("style").encode(Document.of("東".repeat(400)));
    assertThat(dense.cosine(dense)).isCloseTo(1, within(1e-6));
  }

  @Test
  void poolingAddsEvidenceAndIgnoresEmptyTexts() {
    Encoder encoder = kit.encoder("habits");
    Embedding pooled = encoder.encodePooled(List.of(HASTY_ON_SOUP, HASTY_ON_TRAINS));
    assertThat(pooled.evidence()).isEqualTo(11 + 15);
    assertThat(encoder.encodePooled(List.of(HASTY_ON_SOUP, Document.of(""), HASTY_ON_TRAINS)))
        .isEqualTo(pooled);
  }

  @Test
  void eightBitsChangeLittle() {
    Embedding exact = kit.encoder("style", Options.of("precision", "full")).encode(HASTY_ON_SOUP);
    assertThat(exact.cosine(kit.encoder("style").encode(HASTY_ON_SOUP))).isGreaterThan(0.98);
  }

  @Test
  void theClassicPathHasHabitsAndNeverPassesThemOffAsStyle() {
    try (Toolkit classic = Toolkit.load(Settings.defaults().withClassic(true))) {
      assertThat(classic.encoder("habits").encode(HASTY_ON_SOUP))
          .isEqualTo(kit.encoder("habits").encode(HASTY_ON_SOUP));
      assertThatThrownBy(() -> classic.encoder("style").encode(HASTY_ON_SOUP))
          .hasMessageContaining("needs a model");
    }
  }

  @Test
  void aDamagedModelIsNamed() throws IOException {
    byte[] whole;
    try (InputStream in = HabitsProvider.class.getResourceAsStream("habits/" + StyleModel.FILE)) {
      whole = in.readAllBytes();
    }
    StyleModel shipped = StyleModel.read("shipped", ByteBuffer.wrap(whole));
    StyleModel copy = StyleModel.read("copy", ByteBuffer.wrap(shipped.toBytes()));
    assertThat(copy.encode(HASTY_ON_SOUP.text(), new float[0]))
        .isEqualTo(shipped.encode(HASTY_ON_SOUP.text(), new float[0]));
    Encoder encoder = kit.encoder("habits", Options.of("model", folder.toString()));
    assertThatThrownBy(encoder::preload).hasMessageContaining("no such file");
    for (int length : new int[] {0, 100, whole.length - 4}) {
      Path file = Files.write(folder.resolve(StyleModel.FILE), Arrays.copyOf(whole, length));
      assertThatThrownBy(encoder::preload)
          .isInstanceOf(BadInputException.class)
          .hasMessageStartingWith(file + ": is not a valid safetensors file");
    }
  }
}
