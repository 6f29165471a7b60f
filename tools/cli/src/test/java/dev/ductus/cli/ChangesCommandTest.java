package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.StackedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangesCommandTest {
  private static final List<String> WORDS =
      List.of("garden river letter market window engine winter doctor bridge kitchen".split(" "));

  @TempDir Path folder;

  private final Random random = new Random(1);

  /** Returns a paragraph in one of two voices. */
  private String paragraph(boolean casual) {
    String pattern =
        casual
            ? "i don’t get the %s lol, it’s just like my %s!! you can’t fix a %s with a %s tbh..."
            : "The %s of the %s, which adjoins the %s, was examined; the %s, however, was not.";
    List<String> sentences = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      sentences.add(pattern.formatted(random.ints(4, 0, 10).mapToObj(WORDS::get).toArray()));
    }
    return String.join(" ", sentences);
  }

  private Path problems(String name, int count) throws IOException {
    Path set = Files.createDirectories(folder.resolve(name));
    for (int id = 1; id <= count; id++) {
      int change = random.nextInt(4);
      List<String> lines = new ArrayList<>();
      List<Integer> truth = new ArrayList<>(List.of(0, 0, 0, 0));
      truth.set(change, 1);
      for (int i = 0; i < 5; i++) {
        lines.add(paragraph((i <= change) == (id % 2 == 0)));
      }
      Files.writeString(set.resolve("problem-" + id + ".txt"), String.join("\n", lines));
      Files.writeString(
          set.resolve("truth-problem-" + id + ".json"), "{\"changes\":" + truth + "}");
    }
    return set;
  }

  private static String essay() {
    return """
    🙂 The bridge at the lower end of the market, which had stood for two centuries, was \
    examined in the autumn; the engineer, however, declined to state an opinion upon the \
    condition of the piers until the level of the river had fallen.

    The report was eventually delivered to the council, by whom it was referred to a \
    committee; the members of that body, having inspected the arches, recommended that the \
    passage of heavy vehicles should be prohibited during the winter.

    ok so i don’t really get why they shut it lol. i’ve biked over it like every day and it’s \
    totally fine!! now i gotta go all the way round and i’m always late... my boss doesn’t \
    even believe me tbh.

    and yeah i know it’s old, i’m not dumb. but they don’t even tell you when it’s gonna open \
    again!! i just wanna get to work without getting soaked, is that so bad lol... i can’t \
    deal with this.\
    """;
  }

  @Test
  void writesJsonWithOffsetsInCodePoints() throws IOException {
    String text = essay();
    JsonNode json = Cli.pipe(text, "changes", "--classic", "--json").json();
    assertThat(json.get("multiAuthor").asBoolean()).isTrue();
    assertThat(json.get("abstained").asBoolean()).isFalse();
    assertThat(json.get("changes").toString()).isEqualTo("[0,1,0]");
    assertThat(json.get("probabilities")).hasSize(3);
    assertThat(json.at("/units/3/end").asInt()).isEqualTo(text.length() - 1);
    assertThat(json.at("/units/3/author").asInt()).isEqualTo(2);
  }

  @Test
  void saysInWordsWhatItFoundAndWhatItCannot() {
    assertThat(Cli.pipe(essay(), "changes", "--classic").out())
        .contains("Writer 2, units 3-4", "Habits that differ", "ghostwriter");
    Cli little = Cli.pipe("Hello there.", "changes", "--classic");
    assertThat(little.status()).isZero();
    assertThat(little.err()).contains("abstained: Too little text");
  }

  @Test
  void aBatchMirrorsItsFoldersAndFinishesItsGoodItems() throws IOException {
    Path hard = problems("in/hard", 2);
    Files.writeString(hard.resolve("problem-cr.txt"), "One\rline.\nTwo.\nThree.\n");
    Files.writeString(hard.resolve("problem-one.txt"), "Alone.");
    Files.writeString(hard.resolve("problem-empty.txt"), "");
    Path out = folder.resolve("out");
    Cli run = Cli.run("changes", "--classic", "-i", folder.resolve("in"), "-o", out);
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("problem-empty.txt");
    assertThat(out.resolve("hard/solution-problem-cr.json"))
        .content()
        .matches("(?s).*\\[\\d,\\d,0].*");
    assertThat(out.resolve("hard/solution-problem-one.json")).hasContent("{\"changes\":[]}");
    assertThat(out.resolve("hard/solution-problem-2.json")).exists();
  }

  @Test
  void refusesWhatMakesNoSense() {
    assertThat(Cli.run("changes", "-i", folder).status()).isEqualTo(2);
    assertThat(
            Cli.run("changes", "-i", folder, "-o", folder.resolve("out"), "--layout", "pan").err())
        .contains("no problem-X.txt");
    assertThat(Cli.pipe(essay(), "changes", "--false-alarms", "2").status()).isEqualTo(2);
    assertThat(Cli.pipe(essay(), "changes", "--member", "marco").err()).contains("'paper'");
  }

  @Test
  void anAnswerOfTheWrongLengthIsWrongThroughout() throws IOException {
    Path data = problems("data", 2);
    Path answers = Files.createDirectories(folder.resolve("answers"));
    Files.copy(data.resolve("truth-problem-1.json"), answers.resolve("solution-problem-1.json"));
    Files.writeString(answers.resolve("solution-problem-2.json"), "{\"changes\": [1]}");
    Cli run = Cli.run("evaluate", "changes", "--data", data, "--solutions", answers, "--json");
    // A change has an F1 of 2/6, and no change 6/10.
    assertThat(run.json().at("/figures/0/value").asDouble()).isBetween(0.4666, 0.4667);
    assertThat(run.err()).contains("solution-problem-2.json", "counted as wrong");
  }

  @Test
  void scoresAnyDetectorByItsId() throws IOException {
    Path data = problems("data", 3);
    Cli named =
        Cli.run(
            "evaluate", "changes", "--data", data, "--method", "changes:method=classic,lines=true");
    assertThat(named.out())
        .as(named.err())
        .isEqualTo(Cli.run("evaluate", "changes", "--data", data, "--method", "classic").out())
        .contains("macro F1");
    assertThat(
            Cli.run(
                    "evaluate",
                    "changes",
                    "--data",
                    data,
                    "--method",
                    "changes:method=classic,unit=sentence")
                .err())
        .contains("units in a problem of 5 lines");
    assertThat(
            Cli.run("evaluate", "changes", "--data", data, "--method", "changes", "--several")
                .err())
        .contains("takes its options as");
  }

  @Test
  void trainsAModelThatItThenUses() throws IOException {
    problems("data/hard/train", 120);
    Path test = problems("test/hard", 20);
    Path model = folder.resolve("model");
    Cli run =
        Cli.run("train", "changes", "--classic", "--data", folder.resolve("data"), "-o", model);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(model.resolve("CARD.md")).content().contains("paragraph, topic same: macro F1");
    JsonNode scores =
        Cli.run("evaluate", "changes", "--data", test, "--model", model, "--json").json();
    assertThat(scores.at("/figures/0/value").asDouble()).isGreaterThan(0.9);
    assertThat(scores.at("/figures/0/cases").asInt()).isEqualTo(80);
  }

  @Test
  void trainsAMemberThatTheVoteAndAStackThenUse() throws IOException {
    Path data = problems("data/easy/train", 24);
    Path member = folder.resolve("member");
    Cli first =
        Cli.run(
            "train",
            "changes",
            "--data",
            data,
            "-o",
            member,
            "--layers",
            1,
            "--pairs",
            32,
            "--base",
            "sentence-transformers/all-MiniLM-L6-v2");
    assertThat(first.out()).as(first.err()).contains("learnt from 32 pairs");

    Cli stranger =
        Cli.run(
            "train",
            "changes",
            "--data",
            data,
            "-o",
            folder.resolve("next"),
            "--from",
            member,
            "--layers",
            1,
            "--pairs",
            4,
            "--base",
            "cross-encoder/ms-marco-MiniLM-L6-v2");
    assertThat(stranger.err()).contains("has another base");

    Path further = folder.resolve("further");
    Cli stopped =
        Cli.run(
            "train",
            "changes",
            "--data",
            data,
            "-o",
            further,
            "--from",
            member,
            "--layers",
            1,
            "--batch-size",
            4,
            "--steps",
            1,
            "--base",
            "sentence-transformers/all-MiniLM-L6-v2");
    assertThat(stopped.out()).as(stopped.err()).contains("learnt from 4 pairs");
    assertThat(further.resolve("checkpoint.safetensors")).exists();

    Path model = folder.resolve("model");
    Cli second =
        Cli.run(
            "train",
            "changes",
            "--data",
            data,
            "-o",
            model,
            "--part",
            "stack,paper",
            "--member",
            member);
    assertThat(second.out()).as(second.err()).contains("stack, paragraph", "paper, paragraph");

    Path test = problems("test/easy", 2);
    assertThat(
            Cli.run("evaluate", "changes", "--data", test, "--model", model, "--method", "paper")
                .out())
        .contains(member.toString(), "vote");
    assertThat(
            Cli.pipe(essay(), "changes", "--model", model, "--json").json().get("method").asText())
        .isEqualTo("stack");

    Cli third =
        Cli.run("train", "changes", "--data", data, "-o", model, "--part=stack", "--unit=sentence");
    assertThat(third.out()).contains("stack, sentence").doesNotContain("stack, paragraph");
    try (Toolkit kit = Toolkit.load()) {
      StackedModel stack = ModelFile.NEURAL.load(kit, Optional.of(model));
      assertThat(stack.members(Granularity.PARAGRAPH)).containsExactly(member.toString());
      assertThat(stack.members(Granularity.SENTENCE)).isEmpty();
    }
  }
}
