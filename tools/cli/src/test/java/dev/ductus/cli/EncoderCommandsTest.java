package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that train, measure and use a style encoder. */
class EncoderCommandsTest {
  private static final String MINILM = "sentence-transformers/all-MiniLM-L6-v2";
  private static final List<String> THINGS =
      List.of("train", "soup", "garden", "letter", "engine", "song", "bridge", "match", "house");

  private final Random random = new Random(1);

  @TempDir Path folder;

  /** Each of the author's four lowest bits is a habit. */
  private String text(int author) {
    String text =
        "I don't like the %s, but I think that it's better than the %s we had before."
            .formatted(THINGS.get(random.nextInt(9)), THINGS.get(random.nextInt(9)));
    text = (author & 1) == 0 ? text : text.toLowerCase(Locale.ROOT);
    text = (author & 2) == 0 ? text : text.replace(".", "");
    text = (author & 4) == 0 ? text : text.replace('\'', '’');
    return (author & 8) == 0 ? text : text.replace(",", ";");
  }

  private Path posts() throws IOException {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 240; i++) {
      int author = i % 60;
      Map<String, String> post =
          Map.of("author", "a" + author, "thread", "t" + i / 60, "text", text(author));
      lines.add(new ObjectMapper().writeValueAsString(post));
    }
    return Files.write(folder.resolve("posts.jsonl"), lines);
  }

  private Cli train(Path data, String name, Object... more) {
    Stream<Object> start =
        Stream.of("train", "encoder", "--data", data, "-o", folder.resolve(name), "--json");
    return Cli.run(Stream.concat(start, Stream.of(more)).toArray());
  }

  private static double first(Cli run) throws IOException {
    assertThat(run.status()).as(run.err()).isZero();
    return run.json().path("figures").path(0).path("value").asDouble();
  }

  @ParameterizedTest
  @ValueSource(strings = {"contrastive", "triplet", "logistic"})
  void aClassicEncoderTellsUnseenAuthorsApart(String task) throws IOException {
    Path posts = posts();
    assertThat(first(train(posts, "m", "--classic", "--task", task, "--restyled", 0)))
        .isGreaterThan(0.85);
    Path model = folder.resolve("m");
    assertThat(first(Cli.run("evaluate", "encoder", "--data", posts, "--model", model, "--json")))
        .isGreaterThan(0.85);
    assertThat(model.resolve("CARD.md")).content().contains("--task " + task, "triplet accuracy");
  }

  @Test
  void learnsFromStyleChangeFoldersAndRestyledSentences() throws IOException {
    Path level = Files.createDirectories(folder.resolve("pan/hard/train"));
    for (int i = 0; i < 60; i++) {
      String text = text(i) + "\n" + text(i) + "\n" + text(i + 1);
      Files.writeString(level.resolve("problem-" + i + ".txt"), text);
      Files.writeString(level.resolve("truth-problem-" + i + ".json"), "{\"changes\": [0, 1]}");
    }
    Cli run = train(folder.resolve("pan"), "m", "--classic", "--restyled", 40, "--held-out", 0.3);
    assertThat(first(run)).isGreaterThan(0.85);
    assertThat(run.json().findValuesAsText("task"))
        .contains("neighbours hard/train", "restyled contractions", "restyled digits");
  }

  @Test
  void aTornCacheGivesTheSameWeights() throws IOException {
    Path posts = posts();
    Path cache = folder.resolve("cache");
    Object[] options = {"--base", MINILM, "--layers", 1, "--restyled", 0, "--cache", cache};
    assertThat(first(train(posts, "a", options))).isGreaterThan(0.85);
    Path states = cache.toFile().listFiles()[0].toPath();
    byte[] whole = Files.readAllBytes(states);
    Files.write(states, Arrays.copyOf(whole, whole.length / 2 + 5));
    train(posts, "b", options);
    assertThat(states).hasBinaryContent(whole);
    assertThat(folder.resolve("b/style.safetensors"))
        .hasSameBinaryContentAs(folder.resolve("a/style.safetensors"));
    assertThat(Cli.pipe("Hi.", "embed", "--classic", "--model", folder.resolve("a")).err())
        .contains("needs a base model");
  }

  @Test
  void thePapersMethodWritesAnOrdinaryModel() throws IOException {
    Path posts = posts();
    Object[] brief = {"--method", "paper", "--base", MINILM, "--layers", 1, "--triplets", 8};
    double before =
        first(
            train(posts, "a", Stream.concat(Stream.of(brief), Stream.of("--epochs", 1)).toArray()));
    double after =
        first(
            train(posts, "b", "--method", "paper", "--base", MINILM, "--layers", 1, "--epochs", 2));
    assertThat(after).isGreaterThan(before);
    assertThat(Cli.pipe("Hi.", "embed", "--model", folder.resolve("b")).json()).hasSize(384);
    assertThat(train(posts, "b", "--classic").err()).contains("holds another kind of model");
  }

  @Test
  void trainingNamesWhatTheDataLacks() throws IOException {
    Cli run = train(posts(), "m", "--classic", "--control", "domain");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("posts.jsonl", "'domain'").hasLineCount(1);
    assertThat(folder.resolve("m")).doesNotExist();
    assertThat(Cli.run("evaluate", "encoder", "--data", folder.resolve("absent")).status())
        .isEqualTo(2);
  }

  @Test
  void embedUsesTheShippedEncodersAndPools() throws IOException {
    assertThat(Cli.pipe("Hi.", "embed").out())
        .startsWith("[")
        .isEqualTo(Cli.pipe("Hi.", "embed", "--method", "style").out());
    assertThat(Cli.pipe("Hi.", "embed", "--classic").out())
        .isEqualTo(Cli.pipe("Hi.", "embed", "--method", "habits").out());
    assertThat(Cli.pipe("One.\n\nThree.", "embed", "--classic", "--lines").out()).hasLineCount(3);
    Files.writeString(folder.resolve("a.txt"), "Two words.");
    Files.writeString(folder.resolve("b.txt"), "And three more.");
    assertThat(Cli.run("embed", folder, "--classic", "--evidence").json().path("evidence").asInt())
        .isEqualTo(5);
  }

  @Test
  void clusterNamesEachGroupsHabitsAndSkipsABadFile() throws IOException {
    for (int i = 0; i < 20; i++) {
      Files.writeString(folder.resolve((i < 11 ? "neat" : "lax") + i), text(i < 11 ? 0 : 7));
    }
    Files.write(folder.resolve("picture"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 0, 1});
    Cli run = Cli.run("cluster", folder, "--classic", "--json");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("picture");
    JsonNode groups = run.json().path("groups");
    assertThat(groups).hasSize(2);
    assertThat(groups.get(1).path("members")).hasSize(9).allMatch(m -> m.asText().contains("lax"));
    assertThat(groups.get(1).findValuesAsText("id"))
        .contains("lower-case-i")
        .doesNotContain("curly-apostrophe");
    assertThat(Cli.run("cluster", folder, "--classic", "--typography").out()).contains("curly");
    assertThat(Cli.run("cluster", folder, "--classic").out()).contains("+ lower-case \"i\"");
    assertThat(Cli.run("cluster", folder.resolve("neat0"), "--classic").status()).isEqualTo(2);
  }

  @Test
  void styleSimilarityRanksByStyleAndAbstainsOnAnotherLanguage() throws IOException {
    Path neat = Files.writeString(folder.resolve("neat"), text(0));
    Path alike = Files.writeString(folder.resolve("alike"), text(0));
    Path lax = Files.writeString(folder.resolve("lax"), text(7));
    Path greek = Files.writeString(folder.resolve("greek"), "Καλή μέρα, φίλε μου. ".repeat(9));
    assertThat(similarity(neat, alike).path("score").asDouble())
        .isGreaterThan(similarity(neat, lax).path("score").asDouble() + 0.3);
    assertThat(similarity(neat, greek).path("abstained").asBoolean()).isTrue();
  }

  private static JsonNode similarity(Path before, Path after) throws IOException {
    return Cli.run("score", "style-similarity", before, after, "--classic", "--json").json();
  }
}
