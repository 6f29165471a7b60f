package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthorshipCommandsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The two voices are caricatures, whom no shipped writer fits. */
  private static final String POSTS = "--option=fallback=posts";

  @TempDir Path folder;
  private List<String> clerk;
  private List<String> chatter;
  private Path corpus;
  private Path known;
  private Path minutes;
  private Path message;

  @BeforeEach
  void writeTexts() throws IOException {
    clerk = paragraphs("clerk.txt");
    chatter = paragraphs("chatter.txt");
    for (int i = 0; i < 2; i++) {
      write("corpus/clerk/" + i + ".txt", clerk.get(i));
      write("corpus/chatter/" + i + ".txt", chatter.get(i));
    }
    corpus = folder.resolve("corpus");
    known = corpus.resolve("clerk");
    minutes = write("minutes.txt", clerk.get(2));
    message = write("message.txt", chatter.get(2));
  }

  private static List<String> paragraphs(String resource) throws IOException {
    try (InputStream in = AuthorshipCommandsTest.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), UTF_8).lines().filter(line -> !line.isEmpty()).toList();
    }
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static double ratio(Cli run) throws IOException {
    assertThat(run.status()).as(run.err()).isZero();
    return run.json().required("log10Lr").asDouble();
  }

  @Test
  void verifiesAFileAndStandardInputAlike() throws IOException {
    Cli same = Cli.run("verify", POSTS, minutes, "--known", known, "--json");
    assertThat(ratio(same))
        .isPositive()
        .isEqualTo(ratio(Cli.pipe(clerk.get(2), "verify", POSTS, "--json", "--known", known)));
    assertThat(same.json().required("score").asDouble()).isBetween(0.5, 1.0);
    assertThat(same.json().required("abstained").asBoolean()).isFalse();
    assertThat(Cli.run("verify", POSTS, message, "--known", known).out())
        .contains("support for a different writer", "For a different writer:");
  }

  @Test
  void anAbstentionIsAnnouncedAndScoresAHalf() throws IOException {
    Cli run = Cli.pipe("Hello there.", "verify", "--json", "--known", known);
    assertThat(ratio(run)).isZero();
    assertThat(run.json().required("score").asDouble()).isEqualTo(0.5);
    assertThat(run.json().required("abstained").asBoolean()).isTrue();
    assertThat(run.err()).contains("Too little text");
  }

  @Test
  void aRecordRepeatsUntilAnInputChanges() throws IOException {
    Path record = folder.resolve("case.json");
    Cli.run(
        "verify",
        POSTS,
        minutes,
        "--known",
        known,
        "--method",
        "lambdag",
        "--seed",
        7,
        "--record",
        record);
    assertThat(Files.readString(record)).contains("reference.bin").doesNotContain("committee");
    assertThat(Cli.run("repeat", record).out()).startsWith("Repeated");

    Path changed = write("corpus/clerk/1.txt", clerk.get(1) + " So ends the report.");
    Cli again = Cli.run("repeat", record);
    assertThat(again.status()).isEqualTo(1);
    assertThat(again.out()).contains("Differs: inputs, " + changed);
  }

  @Test
  void aProfileThatWasAddedToServesWhereverItsTextsDo() throws IOException {
    Path profile = Files.createDirectory(folder.resolve("profiles")).resolve("clerk.json");
    for (String text : List.of("0.txt", "1.txt")) {
      assertThat(
              Cli.run("profile", known.resolve(text), "--add", "-o", profile, "--classic").status())
          .isZero();
    }
    Cli.run(
        "profile",
        corpus.resolve("chatter"),
        "-o",
        profile.resolveSibling("chatter.json"),
        "--classic");

    assertThat(ratio(Cli.run("verify", POSTS, minutes, "--known", profile, "--json")))
        .isEqualTo(ratio(Cli.run("verify", POSTS, minutes, "--known", known, "--json")));
    assertThat(Cli.run("attribute", POSTS, message, "--corpus", profile.getParent()).out())
        .startsWith(message + ": chatter\n");
  }

  @Test
  void aProfileRefusesAnotherEncoderAndIsKept() throws IOException {
    Path profile = folder.resolve("clerk.json");
    Cli.run("profile", known, "-o", profile, "--classic");
    String foreign = Files.readString(profile).replaceAll("[0-9a-f]{64}", "0".repeat(64));
    Files.writeString(profile, foreign);
    Cli run = Cli.run("profile", minutes, "--add", "-o", profile, "--classic");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("clerk.json", "profile the texts again");
    assertThat(Files.readString(profile)).isEqualTo(foreign);
  }

  @Test
  void aDamagedProfileIsNamed() throws IOException {
    Path profile = folder.resolve("clerk.json");
    Cli.run("profile", known, "-o", profile, "--classic");
    Files.writeString(profile, Files.readString(profile).substring(0, 500));
    Cli run = Cli.run("verify", POSTS, minutes, "--known", profile);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("clerk.json", "damaged");
  }

  @Test
  void theStyleEncoderJudgesAProfileAsItsTexts() throws IOException {
    Path profile = folder.resolve("clerk.json");
    Cli.run("profile", known, "-o", profile);
    double same =
        ratio(Cli.run("verify", minutes, "--known", known, "--method", "paper", "--json"));

    assertThat(ratio(Cli.run("verify", minutes, "--known", profile, "--method", "paper", "--json")))
        .isCloseTo(same, within(1e-4));
    assertThat(ratio(Cli.run("verify", message, "--known", profile, "--method", "paper", "--json")))
        .isLessThan(same);
  }

  @Test
  void aRecordNeverReplacesAnInput() throws IOException {
    assertThat(Cli.run("verify", POSTS, minutes, "--known", known, "--record", minutes).status())
        .isEqualTo(2);
    assertThat(minutes).hasContent(clerk.get(2));
  }

  @Test
  void attributesTheGoodFilesAndNamesTheBadOnes() throws IOException {
    write("corpus/clerk/short.txt", "Just three words");
    write("corpus/clerk/a_1.txt", "");
    Path missing = folder.resolve("missing.txt");
    Cli run = Cli.run("attribute", POSTS, minutes, missing, message, "--corpus", corpus, "--json");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("short.txt", "a_1.txt", "missing.txt");
    List<JsonNode> lines = JSON.readerFor(JsonNode.class).<JsonNode>readValues(run.out()).readAll();
    assertThat(lines)
        .map(line -> line.path("file").asText())
        .containsExactly(minutes.toString(), message.toString());
    assertThat(lines)
        .map(line -> line.at("/candidates/0/author").asText())
        .containsExactly("clerk", "chatter");
    assertThat(lines).allMatch(line -> line.required("noneOfThese").isBoolean());
  }

  @Test
  void attributesATablesQuestionedRowsAndStatesThePrior() throws IOException {
    Path table =
        write(
            "jgaap.csv",
            """
            Clerk,corpus/clerk/0.txt,Bridge
            Clerk,corpus/clerk/1.txt
            Chatter,corpus/chatter/0.txt
            Chatter,corpus/chatter/1.txt
            ,message.txt
            """);
    assertThat(Cli.run("attribute", POSTS, "--corpus", table, "--none-prior", 0.1).out())
        .startsWith("message.txt: Chatter\n")
        .contains("Prior: 45.0% for each of 2 candidates, and 10.0% for someone else");
  }

  @Test
  void answersAndScoresABatchOfFolders() throws IOException {
    for (String id : List.of("EN001", "EN002", "EN003")) {
      write("in/" + id + "/known01.txt", "\uFEFF" + clerk.get(0));
      write("in/" + id + "/known02.txt", clerk.get(1));
    }
    write("in/EN001/unknown.txt", clerk.get(2));
    write("in/EN002/unknown.txt", chatter.get(2));
    Path truth = write("truth.txt", "\uFEFFEN001 Y\r\nEN002 N\r\n");
    Path out = folder.resolve("out");
    Cli run = Cli.run("verify", POSTS, "-i", folder.resolve("in"), "-o", out);

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("other problems serve as the reference", "EN003");
    assertThat(Files.readString(out.resolve("answers.txt")))
        .matches("EN001 0\\.\\d+\nEN002 0\\.\\d+\n");
    JsonNode scores =
        Cli.run("evaluate", "verification", "--data", truth, "--answers", out, "--json").json();
    assertThat(scores.required("auc").asDouble()).isEqualTo(1);
  }

  @Test
  void answersAndEvaluatesABatchOfPairs() throws IOException {
    StringBuilder pairs = new StringBuilder();
    for (List<String> row :
        List.of(List.of("a", chatter.get(1)), List.of("b", clerk.get(1)), List.of("c", "Hi."))) {
      pairs.append(
          JSON.writeValueAsString(
              Map.of("id", row.get(0), "pair", List.of(chatter.get(0), row.get(1)))));
      pairs.append('\n');
    }
    Path in = write("in/pairs.jsonl", pairs.toString()).getParent();
    write(
        "in/truth.jsonl",
        """
        {"id": "a", "same": true}
        {"id": "b", "same": false}
        {"id": "c", "same": false}
        """);
    assertThat(Cli.run("verify", POSTS, "-i", in, "-o", folder.resolve("out")).status()).isZero();
    assertThat(Files.readAllLines(folder.resolve("out/answers.jsonl")))
        .hasSize(3)
        .endsWith("{\"id\":\"c\",\"value\":0.5}");
    JsonNode scores =
        Cli.run("evaluate", "verification", POSTS, "--data", in, "--alone", "--json").json();
    assertThat(scores.required("auc").asDouble()).isEqualTo(1);
    assertThat(scores.required("cllr").asDouble()).isLessThan(1);
  }

  @Test
  void crossValidatesAttribution() throws IOException {
    write("corpus/clerk/2.txt", clerk.get(2));
    write("corpus/chatter/2.txt", chatter.get(2));
    JsonNode scores =
        Cli.run("evaluate", "attribution", POSTS, "--data", corpus, "--folds", 3, "--json").json();
    assertThat(scores.required("texts").asInt()).isEqualTo(6);
    assertThat(scores.required("accuracy").asDouble()).isEqualTo(1);
  }

  @Test
  void badUseIsOneLineThatNamesTheCause() throws IOException {
    Map.of(
            List.of("verify", minutes), "--known",
            List.of("verify", minutes, "--known", folder.resolve("nowhere")), "nowhere",
            List.of("verify", minutes, "--known", known, "--method", "tarot"), "tarot",
            List.of("verify", minutes, "--known", known, "--calibration", message),
                "not a Ductus calibration",
            List.of("repeat", minutes), "not a case record",
            List.of("train", "calibration", "--data", corpus, "-o", folder.resolve("c.json")),
                "at least 10")
        .forEach(
            (arguments, cause) -> {
              Cli run = Cli.run(arguments.toArray());
              assertThat(run.status()).as(cause).isEqualTo(2);
              assertThat(run.err().lines().toList()).last().asString().contains(cause);
            });
  }
}
