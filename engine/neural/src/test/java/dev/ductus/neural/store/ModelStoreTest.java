package dev.ductus.neural.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.ShardIndex;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tensor.Weights;
import dev.ductus.neural.ChildJvm;
import dev.ductus.neural.Oracle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    hub.stallsAt = 4000;
    assertThatThrownBy(() -> pinned().fetch(NAME))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining(WEIGHTS + " could not be downloaded");
    assertThat(home.resolve("ductus").resolve(NAME)).doesNotExist();
    hub.stallsAt = Integer.MAX_VALUE;
    assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
    assertThat(weightRequests()).last().extracting("range").isEqualTo("bytes=4000-");
  }

  @Test
  void aDownloadGoesOnWhileBytesArriveAndNoLonger() {
    hub.bytesPerReply = weights.length / 7;
    hub.honoursRanges = false;
    assertThatThrownBy(() -> pinned().fetch(NAME)).hasMessageContaining("truncated");
    hub.honoursRanges = true;
    assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
  }

  private void list(String... more) {
    hub.listing =
        Stream.concat(hashes.keySet().stream(), Stream.of(more))
            .map(file -> "{\"rfilename\": \"" + file + "\"}")
            .collect(joining(",", "{\"sha\": \"" + REVISION + "\", \"siblings\": [", "]}"));
  }

  @ParameterizedTest
  @CsvSource({"401, true", "403, true", "404, true", "401, false", "403, false"})
  void aFileThatIsRefusedIsNotTakenForAbsent(int status, boolean listed) {
    if (listed) {
      list("modules.json");
    }
    hub.refuse("modules.json", 1, status, Map.of());
    assertThatThrownBy(() -> unpinned().fetch(NAME))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("modules.json");
    assertThat(unpinned().find(NAME)).isEmpty();
  }

  @Test
  void aGatedModelIsToldFromAnAbsentOne() {
    hub.refuse("config.json", 1, 401, Map.of("X-Error-Code", "GatedRepo"));
    assertThatThrownBy(() -> unpinned().fetch(NAME)).hasMessageContainingAll("gated", "HF_TOKEN");
    hub.refuse("config.json", 1, 401, Map.of());
    assertThatThrownBy(() -> unpinned().fetch(NAME))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no such model");
  }

  @Test
  void aBusyHubIsWaitedForAndItsListIsNotSkipped() {
    list();
    hub.refuse("api", 1, 429, Map.of("Retry-After", "86400"));
    assertThatThrownBy(() -> unpinned().fetch(NAME)).hasMessageContainingAll("429", "86400 s");
    hub.refuse("api", 4, 503, Map.of());
    assertThatThrownBy(() -> unpinned().fetch(NAME)).hasMessageContaining("list of files");
    assertThat(weightRequests()).isEmpty();

    List<String> tasks = new ArrayList<>();
    settings = settings.withProgress((task, done, total) -> tasks.add(task + " " + total));
    hub.refuse("api", 1, 429, Map.of("Retry-After", "1"));
    hub.refuse(WEIGHTS, 1, 429, Map.of("RateLimit", "\"resolvers\";r=0;t=1"));
    assertThat(unpinned().fetch(NAME).weights()).hasBinaryContent(weights);
    assertThat(tasks).filteredOn("Waiting as the hub asks 1"::equals).hasSize(2);
    assertThat(weightRequests()).allMatch(request -> request.path().contains(REVISION));
  }

  @Test
  void aSavedTokenIsSentUntilTheHubRefusesIt() throws IOException {
    Files.writeString(home.resolve("token"), "made-up\n");
    hub.refuse(
        "vocab.txt",
        1,
        401,
        Map.of("X-Error-Message", "Invalid credentials in Authorization header"));
    assertThat(pinned().fetch(NAME).weights()).exists();
    assertThat(hub.requests)
        .extracting("authorization")
        .containsExactly("Bearer made-up", "Bearer made-up", null, null);
  }

  @Test
  void aProxyInTheEnvironmentCarriesTheDownload() throws IOException {
    try (LoopbackHub behind = new LoopbackHub()) {
      environment.putAll(Map.of("HF_ENDPOINT", behind.address(), "HTTP_PROXY", hub.address()));
      assertThat(pinned().fetch(NAME).weights()).hasBinaryContent(weights);
      assertThat(behind.requests).isEmpty();
    }
  }

  @Test
  void theFilesOfAChatModelAndADefaultPromptComeToo() {
    List<String> files =
        List.of(
            "tokenizer_config.json",
            "generation_config.json",
            "chat_template.jinja",
            "added_tokens.json",
            "special_tokens_map.json",
            "modules.json",
            "config_sentence_transformers.json");
    files.forEach(file -> hub.files.put(file, "{}".getBytes(UTF_8)));
    ModelFiles model = unpinned().fetch(NAME);
    assertThat(files).allMatch(file -> model.find(file).isPresent());
  }

  /** Serves the weights in two shards, with {@code second} as the index's name for the second. */
  private void shard(String second) {
    Map<String, Weight> all = Safetensors.read(WEIGHTS, ByteBuffer.wrap(weights)).tensors();
    Predicate<String> first = name -> name.contains("embeddings");
    hub.files.remove(WEIGHTS);
    hub.files.put(
        "a.safetensors", new Safetensors(Maps.filterKeys(all, first::test), Map.of()).toBytes());
    hub.files.put(
        "b.safetensors",
        new Safetensors(Maps.filterKeys(all, first.negate()::test), Map.of()).toBytes());
    ObjectNode index = StoreFiles.JSON.createObjectNode();
    ObjectNode places = index.putObject("weight_map");
    all.keySet().forEach(name -> places.put(name, first.test(name) ? "a.safetensors" : second));
    hub.files.put(ShardIndex.FILE, index.toString().getBytes(UTF_8));
  }

  @Test
  void shardsAreFetchedExportedCheckedAndRun(@TempDir Path stick) throws IOException {
    shard("b.safetensors");
    Path copy = unpinned().export(NAME, stick);
    List<String> text = List.of("The river rose.");
    try (Model sharded = Model.open(copy.toString(), Settings.defaults());
        Model whole = Oracle.tiny("bert")) {
      assertThat(sharded.encoder(Precision.FULL).encode(text).get(0).vector())
          .isEqualTo(whole.encoder(Precision.FULL).encode(text).get(0).vector());
    }
    String hash = unpinned().fetch(NAME).sha256();
    assertThat(ModelFiles.in(copy).sha256()).isEqualTo(hash);

    Files.delete(copy.resolve("b.safetensors"));
    assertThatThrownBy(() -> Weights.read(ModelFiles.in(copy).weights()))
        .hasMessageContaining("b.safetensors: is missing");
    Files.write(copy.resolve("b.safetensors"), hub.files.get("a.safetensors"));
    assertThat(ModelFiles.in(copy).sha256()).isNotEqualTo(hash);
    assertThatThrownBy(() -> Weights.read(ModelFiles.in(copy).weights()))
        .hasMessageContaining("two shards");
    assertThatThrownBy(() -> unpinned().fetch(copy.toString()))
        .hasMessageContaining("b.safetensors: is missing or altered");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../b.safetensors", "/b.safetensors", "..\\b.safetensors", "b.bin"})
  void aShardIsASafetensorsFileInTheFolder(String name) throws IOException {
    shard(name);
    assertThatThrownBy(() -> unpinned().fetch(NAME)).hasMessageContaining("in the same folder");
    assertThat(hub.requests).last().matches(request -> request.path().endsWith(ShardIndex.FILE));
    assertNothingIsLeft();
    Path index = Files.write(home.resolve(ShardIndex.FILE), hub.files.get(ShardIndex.FILE));
    assertThatThrownBy(() -> Weights.read(index)).hasMessageContaining("in the same folder");
  }

  @Test
  void aShardThatTheHubLacksIsNamed() {
    shard("c.safetensors");
    assertThatThrownBy(() -> unpinned().fetch(NAME))
        .hasMessageContaining("lacks the shard c.safetensors");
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
