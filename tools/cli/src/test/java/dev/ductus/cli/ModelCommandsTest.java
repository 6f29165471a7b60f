package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code embed --model}, {@code models} and {@code train classifier}. */
class ModelCommandsTest {
  private static final String MINILM = "sentence-transformers/all-MiniLM-L6-v2";

  @TempDir Path folder;

  @Test
  void eachLineGetsTheVectorThatItHasAlone() throws IOException {
    Cli lines =
        Cli.pipe("Hi.\r\n\nA lone \r stays in its line.\n", "embed", "--model", MINILM, "--lines");
    Cli alone = Cli.pipe("Hi.", "embed", "--model", MINILM);
    assertThat(alone.json()).hasSize(384);
    assertThat(lines.out()).hasLineCount(3).startsWith(alone.out());
    assertThat(Cli.pipe("", "embed", "--model", MINILM).json()).hasSize(384);
  }

  @Test
  void offlineNamesTheModelAndTheCommand() {
    Cli run =
        Cli.pipe("Hi.", "embed", "--model", "maker/absent", "--offline", "--model-dir", folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("ductus models fetch maker/absent").hasLineCount(1);
  }

  @Test
  void anExportIsListedAndCheckedOffline() throws IOException {
    assertThat(Cli.run("models", "export", "all-MiniLM-L6-v2", "-o", folder).status()).isZero();
    Cli check = Cli.run("models", "check", MINILM, "--offline", "--model-dir", folder, "--json");
    assertThat(check.json().path("folder").asText()).isEqualTo(folder.resolve(MINILM).toString());
    assertThat(Cli.run("models", "list", "maker/absent").out()).endsWith("absent\n");

    Files.writeString(folder.resolve(MINILM).resolve("config.json"), "{}");
    assertThat(Cli.run("models", "check", folder.resolve(MINILM)).err()).contains("altered");
    assertThat(Cli.run("models", "export").status()).isEqualTo(2);
  }

  @Test
  void aTrainedClassifierLabelsUnseenTexts() throws IOException {
    StringBuilder table = new StringBuilder("label\ttext\n");
    for (String frame : List.of("I saw the %s.", "Where is my %s?", "That %s is old.", "A %s!")) {
      for (String animal : List.of("dog", "cat", "horse", "sheep", "goat", "rabbit")) {
        table.append("animal\t").append(frame.formatted(animal)).append('\n');
      }
      for (String vehicle : List.of("car", "bus", "train", "lorry", "van", "bicycle")) {
        table.append("vehicle\t").append(frame.formatted(vehicle)).append('\n');
      }
    }
    Path model = folder.resolve("model");
    Cli run =
        Cli.pipe(
            table.toString(),
            "train",
            "classifier",
            "--data",
            "-",
            "-o",
            model,
            "--freeze",
            5,
            "--epochs",
            8,
            "--learning-rate",
            0.005,
            "--threads",
            1,
            "--json");
    assertThat(run.json().path("heldOut").asInt()).isEqualTo(4);
    assertThat(run.json().path("accuracy").asDouble()).isEqualTo(1);
    assertThat(model.toFile().list()).containsExactlyInAnyOrder("adapter.safetensors", "CARD.md");
    assertThat(model.resolve("CARD.md")).content().contains("ductus train classifier --data -");

    try (Toolkit kit = Toolkit.load(Settings.defaults())) {
      Detector detector = kit.detector("classifier", Options.of("model", model));
      Detection pig = detector.detect(Document.of("We fed the pig."));
      Detection truck = detector.detect(Document.of("We parked the truck."));
      assertThat(pig.score("animal").asDouble().orElseThrow()).isGreaterThan(0.6);
      assertThat(truck.score("vehicle").asDouble().orElseThrow()).isGreaterThan(0.6);
      assertThat(detector.detect(Document.of(" ")).abstained()).isTrue();
      assertThat(detector.provenance().models()).containsOnlyKeys(MINILM, model.toString());
    }
  }

  @Test
  void aClassifierOfPairsReadsBothSides() throws IOException {
    List<String> words = List.of("dog", "cat", "car", "bus", "tea", "sun", "ink", "map");
    StringBuilder table = new StringBuilder("id\tsentence1\tsentence2\tlabel\n");
    for (String word : words) {
      for (String other : words) {
        table.append("0\tIs it a %s %s?\tYes.\tyes\n".formatted(word, other));
        table.append("0\tIs it a %s %s?\tNo.\tno\n".formatted(word, other));
      }
    }
    Path model = folder.resolve("model");
    String[] args = {
      "train",
      "classifier",
      "--data",
      "-",
      "--layers",
      "1",
      "--json",
      "--learning-rate",
      "0.01",
      "-o",
      model.toString()
    };
    assertThat(Cli.pipe(table.toString(), (Object[]) args).json().path("accuracy").asDouble())
        .isEqualTo(1);

    try (Toolkit kit = Toolkit.load(Settings.defaults())) {
      Metric yes = kit.metric("classifier", Options.of("model", model));
      Metric no = kit.metric("classifier", Options.of("model", model).with("label", "no"));
      Document question = Document.of("Is it a pig?");
      assertThat(no.score(question, Document.of("No.")).asDouble().orElseThrow())
          .isGreaterThan(0.6);
      assertThat(yes.score(question, Document.of("Yes.")).asDouble().orElseThrow())
          .isGreaterThan(0.6);
      assertThat(yes.score(Document.of("A pig? ".repeat(400)), Document.of("")).asDouble())
          .isPresent();
    }
  }

  @Test
  void badTrainingDataIsDiagnosedWithoutQuotingIt() {
    refused("a\tfine\nsecret without a tab\n", "line 2 is not a label, a tab and a text");
    refused("a\tsecret\na\tanother\n", "needs two labels");
    refused("label\tsentence1\tsentence2\n1\tsecret\n", "line 2 does not fill");
    refused("secret one\ta\nsecret two\tb\n", "Is the label the first column?");
  }

  private void refused(String table, String cause) {
    Cli run = Cli.pipe(table, "train", "classifier", "--data", "-", "-o", folder.resolve("out"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).doesNotContain("secret");
    assertThat(folder).isEmptyDirectory();
  }
}
