package dev.ductus.neural;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostingTest {
  private static final String TINY = Oracle.FOLDER.resolve("bert").toString();
  private static final List<String> TEXTS =
      IntStream.range(0, 200).mapToObj(n -> n + " the river rose".repeat(n % 90)).toList();

  @TempDir Path folder;

  private static List<Embedding> embed(Toolkit kit, String model) {
    return Model.load(kit, model).encoder(Precision.FULL).encode(TEXTS);
  }

  private static <T> List<CompletableFuture<T>> inEightThreads(Supplier<T> work) {
    return IntStream.range(0, 8)
        .mapToObj(i -> CompletableFuture.supplyAsync(work, task -> new Thread(task).start()))
        .toList();
  }

  @Test
  void eightThreadsGetTheResultsOfOne() {
    try (Toolkit one = Toolkit.load(Settings.defaults().withThreads(1));
        Toolkit many = Toolkit.load(Settings.defaults().withThreads(3))) {
      assertThat(inEightThreads(() -> embed(many, TINY)))
          .map(CompletableFuture::join)
          .containsOnly(embed(one, TINY));
    }
  }

  @Test
  void closingDuringCallsEndsThemCleanly() throws InterruptedException {
    Toolkit kit = Toolkit.load();
    SentenceEncoder encoder = Model.load(kit, TINY).encoder(Precision.FULL);
    CountDownLatch running = new CountDownLatch(8);
    List<CompletableFuture<Object>> calls =
        inEightThreads(
            () -> {
              while (true) {
                encoder.encode(TEXTS);
                running.countDown();
              }
            });
    running.await();
    kit.close();
    assertThat(calls)
        .allSatisfy(
            c -> assertThatThrownBy(c::join).hasCauseInstanceOf(IllegalStateException.class));
  }

  @Test
  void anInterruptCancelsOneCallOnly() {
    try (Toolkit kit = Toolkit.load()) {
      List<Embedding> before = embed(kit, TINY);
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> embed(kit, TINY)).isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(embed(kit, TINY)).isEqualTo(before);
    }
  }

  @Test
  void aBadFolderIsDiagnosedAndALoadCanBeRetried() throws IOException {
    try (Toolkit kit = Toolkit.load()) {
      refused(kit, "no config.json");
      Files.writeString(folder.resolve("config.json"), "{\"model_type\": ");
      refused(kit, "not valid JSON");
      Files.writeString(folder.resolve("config.json"), "{\"model_type\": \"mamba\"}");
      Files.writeString(folder.resolve("pytorch_model.bin"), "pickle");
      refused(kit, "never loaded");
      Files.writeString(folder.resolve("model.safetensors"), "<html>Not found</html>");
      refused(kit, "the architecture 'mamba' is unknown");
      Files.write(folder.resolve("config.json"), Files.readAllBytes(Path.of(TINY, "config.json")));
      refused(kit, "not a valid safetensors file");
      Files.delete(folder.resolve("model.safetensors"));
      Files.copy(Path.of(TINY, "model.safetensors"), folder.resolve("model.safetensors"));
      refused(kit, "has no tokenizer.json");
      Files.copy(Path.of(TINY, "vocab.txt"), folder.resolve("vocab.txt"));
      assertThat(embed(kit, folder.toString())).isEqualTo(embed(kit, TINY));
    }
  }

  private void refused(Toolkit kit, String cause) {
    assertThatThrownBy(() -> embed(kit, folder.toString()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(folder.toString(), cause);
  }

  @Test
  void cudaThatIsAbsentFailsWithItsCause() {
    try (Model auto = Model.open(TINY, Settings.defaults().withDevice(Settings.Device.AUTO))) {
      assumeFalse(auto.onCuda());
    }
    assertThatThrownBy(() -> Model.open(TINY, Settings.defaults().withDevice(Settings.Device.CUDA)))
        .isInstanceOf(UnavailableException.class)
        .hasMessageMatching("CUDA is not available: .+");
  }

  /** Loads with no native library to be had, and again once there is one. */
  static final class TwoAttempts {
    private TwoAttempts() {}

    public static void main(String[] args) {
      try (Toolkit kit = Toolkit.load()) {
        System.setProperty("onnxruntime.native.path", args[0]);
        try {
          embed(kit, TINY);
        } catch (UnavailableException e) {
          System.out.println(e.getMessage());
        }
        System.clearProperty("onnxruntime.native.path");
        System.out.println(embed(kit, TINY).size() + " vectors");
      }
    }
  }

  @Test
  void aNativeLibraryThatWillNotLoadIsExplainedAndNoFilesPileUp(@TempDir Path temporary) {
    List<String> options = List.of("-Djava.io.tmpdir=" + temporary);
    assertThat(ChildJvm.start(TwoAttempts.class, options, folder.toString()).join())
        .contains("ONNX Runtime could not load", folder.toString(), "200 vectors");
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void theRuntimeHasNoTelemetryAddress() throws IOException {
    try (InputStream library =
        getClass().getResourceAsStream("/ai/onnxruntime/native/linux-x64/libonnxruntime.so")) {
      String bytes = new String(library.readAllBytes(), ISO_8859_1);
      assertThat(bytes.contains("com.microsoft")).isTrue();
      assertThat(bytes.contains("mobile.events.data.microsoft.com")).isFalse();
    }
  }
}
