package dev.ductus.neural.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.neural.ChildJvm;
import dev.ductus.neural.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelStoreTest {
  private static final String NAME = "maker/tiny";
  private static final String WEIGHTS = "model.safetensors";
  private static final String REVISION = "0123456789".repeat(4);

  @TempDir Path home;
  private final Map<String, String> environment = new HashMap<>();
  private final Map<String, String> hashes = new LinkedHashMap<>();
  private Settings settings = Oracle.ONLINE;
  private LoopbackHub hub;
  private byte[] weights;

  @BeforeEach
  void serve() throws IOException {
    hub = new LoopbackHub();
    for (String file : List.of("config.json", "vocab.txt", WEIGHTS)) {
      weights = Files.readAllBytes(Oracle.FOLDER.resolve("bert").resolve(file));
      hub.files.put(file, weights);
      hashes.put(file, Hashing.sha256().hashBytes(weights).toString());
    }
    environment.putAll(Map.of("HF_ENDPOINT", hub.address(), "HF_HOME", home.toString()));
  }

  @AfterEach
  void stop() {
    hub.close();
  }

  private ModelStore pinned() {
    return new ModelStore(settings, environment, Map.of(NAME, new ModelManifest(REVISION, hashes)));
  }

  private ModelStore unpinned() {
    return new ModelStore(settings, environment, Map.of());
  }

  private List<LoopbackHub.Request> weightRequests() {
    return hub.requests.stream().filter(request -> request.path().endsWith(WEIGHTS)).toList();
  }

  private void assertNothingIsLeft() throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      assertThat(files.filter(Files::isRegularFile)).allMatch(f -> f.toString().endsWith(".lock"));
    }
  }

  @Test
  void aModelOnDiskNeedsNoRequest() {
    List<Long> progress = new ArrayList<>();
    settings = settings.withProgress((task, done, total) -> progress.add(total - done));
    assertThat(pinned().fetch("tiny").weights()).hasBinaryContent(weights);
    assertThat(hub.requests).hasSize(3).allMatch(request -> request.path().contains(REVISION));
    assertThat(progress).endsWith(0L);
    assertThat(pinned().fetch(NAME).sha256()).isEqualTo(hashes.get(WEIGHTS));
    assertThat(unpinned().fetch(NAME).weights()).exists();
    assertThat(hub.requests).hasSize(3);
  }

  @Test
  void offlineNamesTheModelAndTheCommand() {
    environment.put("HF_HUB_OFFLINE", "1");
    ModelStore byVariable = pinned();
    ModelStore byDefault =
        new ModelStore(
            Settings.defaults(),
            Map.of("HF_HOME", home.toString(), "HF_ENDPOINT", hub.address()),
            Map.of());
    for (ModelStore store : List.of(byVariable, byDefault)) {
      assertThatThrownBy(() -> store.fetch(NAME))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("ductus models fetch maker/tiny");
    }
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void aBrokenDownloadIsNoModelAndResumes() {
    hub.bytesPerReply = 1000;
    assertThatThrownBy(() -> pinned().fetch(NAME))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining(WEIGHTS + " could not be downloaded");
    assertThat(home.resolve("ductus").resolve(NAME)).doesNotExist();
    hub.bytesPerReply = Integer.MAX_VALUE;
    assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
    assertThat(weightRequests()).last().extracting("range").isEqualTo("bytes=4000-");
  }

  private Path partialWeights() throws IOException {
    Path staging = home.resolve("ductus/maker/.tiny.partial").resolve(REVISION);
    return Files.createDirectories(staging).resolve(WEIGHTS + ".part");
  }

  @Test
  void aServerThatIgnoresRangesStartsOver() throws IOException {
    Files.write(partialWeights(), Arrays.copyOf(weights, 500));
    hub.honoursRanges = false;
    assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
  }

  @Test
  void aKillAfterTheLastByteIsSurvived() throws IOException {
    Files.write(partialWeights(), weights);
    assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
  }

  @Test
  void aFullDiskIsNamedAndLeavesNothing() throws IOException {
    assumeTrue(Files.isWritable(Path.of("/dev/full")));
    Files.createSymbolicLink(partialWeights(), Path.of("/dev/full"));
    assertThatThrownBy(() -> pinned().fetch(NAME))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("cannot be stored", "No space left");
    assertNothingIsLeft();
  }

  @Test
  void anAlteredDownloadIsDiscarded() throws IOException {
    weights[weights.length - 1]++;
    assertThatThrownBy(() -> pinned().fetch(NAME)).hasMessageContainingAll("altered", WEIGHTS);
    assertNothingIsLeft();

    hub.listing =
        """
        {"sha": "%s", "siblings": [{"rfilename": "config.json"}, {"rfilename": "vocab.txt"},
          {"rfilename": "model.safetensors", "lfs": {"sha256": "%s"}}]}
        """
            .formatted(REVISION, hashes.get(WEIGHTS));
    assertThatThrownBy(() -> unpinned().fetch(NAME)).hasMessageContainingAll("altered", WEIGHTS);
    assertNothingIsLeft();
  }

  @Test
  void aCutFileWithNoKnownHashIsDiscarded() throws IOException {
    hub.files.put(WEIGHTS, Arrays.copyOf(weights, weights.length - 10));
    assertThatThrownBy(() -> unpinned().fetch(NAME)).hasMessageContaining("truncated");
    assertNothingIsLeft();
  }

  @Test
  void damageOnDiskIsNoticedAndMended() throws IOException {
    Path file = pinned().fetch(NAME).weights();
    Files.write(file, Arrays.copyOf(weights, 100));
    assertThatThrownBy(() -> pinned().fetch(file.getParent().toString()))
        .hasMessageContaining("missing or altered");
    settings = Settings.defaults();
    assertThatThrownBy(() -> pinned().fetch(NAME)).hasMessageContaining("damaged");
    settings = Oracle.ONLINE;
    assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
  }

  @Test
  void aPickleIsNeverFetched() throws IOException {
    hub.files.put("pytorch_model.bin", hub.files.remove(WEIGHTS));
    assertThatThrownBy(() -> unpinned().fetch(NAME))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("never loaded");
    assertThat(hub.requests).noneMatch(request -> request.path().endsWith(".bin"));
    assertNothingIsLeft();
  }

  @Test
  void aBadNameIsRefused() {
    for (String name : List.of("", "./absent", "a/b/c", "a b")) {
      assertThatThrownBy(() -> unpinned().fetch(name)).hasMessageContaining("neither a folder");
    }
    hub.files.clear();
    assertThatThrownBy(() -> unpinned().fetch(NAME)).hasMessageContaining("no such model");
  }

  @Test
  void theTokenGoesToTheEndpointOnly() throws IOException {
    try (LoopbackHub front = new LoopbackHub()) {
      front.redirectTo = hub.address();
      environment.putAll(Map.of("HF_ENDPOINT", front.address(), "HF_TOKEN", "made-up"));
      assertThat(pinned().fetch(NAME).weights()).exists();
      assertThat(front.requests).extracting("authorization").containsOnly("Bearer made-up");
      assertThat(hub.requests).extracting("authorization").containsOnlyNulls();
    }
  }

  @Test
  void aHuggingFaceCacheIsReused() throws IOException {
    Path repository = home.resolve("hub/models--maker--tiny");
    Path snapshot = Files.createDirectories(repository.resolve("snapshots/" + REVISION));
    Files.createDirectories(repository.resolve("blobs"));
    for (String file : hashes.keySet()) {
      Files.write(repository.resolve("blobs/" + hashes.get(file)), hub.files.get(file));
      Files.createSymbolicLink(snapshot.resolve(file), Path.of("../../blobs", hashes.get(file)));
    }
    Files.writeString(Files.createDirectory(repository.resolve("refs")).resolve("main"), REVISION);
    assertThat(pinned().fetch(NAME).folder()).isEqualTo(snapshot);
    assertThat(unpinned().find(NAME).orElseThrow().folder()).isEqualTo(snapshot);
    assertThat(hub.requests).isEmpty();

    Files.delete(snapshot.resolve("vocab.txt"));
    assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
    assertThat(hub.requests).singleElement().matches(r -> r.path().endsWith("vocab.txt"));
  }

  @Test
  void anExportServesAnOfflineMachine(@TempDir Path stick) {
    hub.files.put("modules.json", "[{\"path\": \"1_P\", \"type\": \"x.Pooling\"}]".getBytes(UTF_8));
    hub.files.put("1_P/config.json", "{}".getBytes(UTF_8));
    Path copy = unpinned().export(NAME, stick);
    assertThat(unpinned().export(NAME, stick)).isEqualTo(copy);
    settings = Settings.defaults().withModelDirectory(stick);
    assertThat(unpinned().fetch(NAME).find("1_P/config.json"))
        .contains(copy.resolve("1_P/config.json"));
    assertThat(unpinned().installed()).containsExactly(NAME);
  }

  static final class Fetcher {
    private Fetcher() {}

    public static void main(String[] args) {
      var environment = Map.of("HF_ENDPOINT", args[0], "HF_HOME", args[1]);
      System.out.print(new ModelStore(Oracle.ONLINE, environment, Map.of()).fetch(NAME).sha256());
    }
  }

  @Test
  void anotherProcessAndThreadWaitAndDownloadNothing() {
    List<CompletableFuture<String>> others = new ArrayList<>();
    ModelStore quiet = pinned();
    settings =
        settings.withProgress(
            (task, done, total) -> {
              if (others.isEmpty()) {
                others.add(
                    ChildJvm.start(Fetcher.class, List.of(), hub.address(), home.toString()));
                others.add(CompletableFuture.supplyAsync(() -> quiet.fetch(NAME).sha256()));
                StoreFiles.pause(2000);
              }
            });
    pinned().fetch(NAME);
    assertThat(others).map(CompletableFuture::join).containsOnly(hashes.get(WEIGHTS));
    assertThat(weightRequests()).hasSize(1);
  }
}
