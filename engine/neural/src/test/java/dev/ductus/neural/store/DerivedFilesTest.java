package dev.ductus.neural.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.tensor.Safetensors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DerivedFilesTest {
  private static final Safetensors CONTENT = new Safetensors(Map.of(), Map.of("bits", "8"));

  @TempDir Path home;
  @TempDir Path folder;
  private final AtomicInteger writes = new AtomicInteger();
  private ModelStore store;

  @BeforeEach
  void placeAModel() throws IOException {
    Files.writeString(folder.resolve("model.safetensors"), "first");
    store = new ModelStore(Settings.defaults(), Map.of("HF_HOME", home.toString()), Map.of());
  }

  private ModelFiles model() {
    return store.fetch(folder.toString());
  }

  private Path derive() {
    return model()
        .derived(
            "int8",
            file -> {
              writes.incrementAndGet();
              CONTENT.write(file);
            });
  }

  @Test
  void aFileIsWrittenOnceInTheStoreAndAgainIfDamaged() throws IOException {
    CompletableFuture<Path> other = CompletableFuture.supplyAsync(this::derive);
    Path file = derive();
    assertThat(file)
        .isEqualTo(other.join())
        .isEqualTo(home.resolve("ductus/.derived/" + model().sha256() + "/int8"));
    assertThat(writes).hasValue(1);
    assertThat(folder.toFile().list()).containsExactly("model.safetensors");
    assertThat(store.derivedFiles()).containsExactly(file);
    assertThat(store.names()).isEmpty();

    Files.write(file, new byte[CONTENT.toBytes().length]);
    assertThat(derive()).hasBinaryContent(CONTENT.toBytes());
  }

  @Test
  void newWeightsInAFolderReplaceWhatCameOfTheOld() throws IOException {
    Path old = derive();
    Files.writeString(folder.resolve("model.safetensors"), "second");
    Path current = derive();
    assertThat(store.derivedFiles()).containsExactly(current).doesNotContain(old);
  }

  @Test
  void aWriteThatStopsLeavesNothing() {
    assertThatThrownBy(
            () ->
                model()
                    .derived(
                        "int8",
                        file -> {
                          CONTENT.write(file);
                          throw new CancellationException();
                        }))
        .isInstanceOf(CancellationException.class);
    assertThat(store.derivedFiles()).isEmpty();
  }

  @Test
  void aStoreThatCannotBeWrittenIsUnavailable() throws IOException {
    Files.writeString(home.resolve("ductus"), "in the way");
    assertThatThrownBy(this::derive)
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("cannot be stored");
  }
}
