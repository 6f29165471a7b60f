package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code generate} and {@code train chat-rewriter}. */
class GenerateCommandTest {
  private static final String SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct";
  private static final String TINY = "../../engine/neural/src/test/resources/oracle/llama";

  @TempDir Path folder;

  private Cli tiny(Object model, String input, Object... more) {
    Stream<Object> common = Stream.of("generate", "--model", model, "--model-dir", folder);
    return Cli.pipe(input, Stream.concat(common, Stream.of(more)).toArray());
  }

  @Test
  void eachLineGetsOneLine() {
    Cli run =
        Cli.pipe(
            "What is the capital of France?\r\n\nList three fruits, each on its own line.\n",
            "generate",
            "--model",
            SMOL,
            "--lines",
            "--max-tokens=12");
    List<String> lines = run.out().lines().toList();
    assertThat(lines).hasSize(3);
    assertThat(lines.get(0)).contains("Paris");
    assertThat(lines.get(1)).isEmpty();
    assertThat(lines.get(2)).isNotBlank();
  }

  @Test
  void aSeedSettlesTheDraftsAndACutIsTold() throws IOException {
    Object[] options = {"--drafts=3", "--max-tokens=5", "--json", "--seed=4"};
    Cli run = tiny(TINY, "Hi.", options);
    assertThat(run.json().path("drafts").findValuesAsText("text"))
        .hasSize(3)
        .doesNotHaveDuplicates();
    assertThat(run.err()).contains("3 replies were cut");
    assertThat(tiny(TINY, "\uFEFFHi.\r\n", options).out()).isEqualTo(run.out());
    assertThat(tiny(TINY, "Hi.", "--drafts=3", "--max-tokens=5", "--json").out())
        .isNotEqualTo(run.out());
    assertThat(tiny(TINY, "Hi.", "--bias=7=99", "--max-tokens=3").out()).isEqualTo("777\n");
  }

  @Test
  void aLineThatTheModelCannotTakeFailsAloneAndABadRequestFailsAll() {
    String lines = "Hi.\n" + "7 ".repeat(400) + "\nBye.\n";
    Cli run = tiny(TINY, lines, "--lines", "--bias=7=99", "--max-tokens=3");
    assertThat(run.out()).isEqualTo("777\n\n777\n");
    assertThat(run.err()).contains("line 2", "at most 600");
    assertThat(run.status()).isEqualTo(3);
    assertThat(tiny(TINY, lines, "--lines", "--max-tokens=0").status()).isEqualTo(2);
  }

  @Test
  void aMarkerInTheTextIsText() throws IOException {
    assertThat(tiny(TINY, "Hi.", "--score=<|eot|>", "--json").json().path("tokens").asInt())
        .isGreaterThan(4);
  }

  @Test
  void badRequestsNameTheirCause() {
    assertThat(tiny(TINY, " \n").err()).contains("is empty");
    assertThat(tiny(TINY, "7 ".repeat(400)).err()).contains("at most 600");
    assertThat(tiny(TINY, "Hi.", "--max-tokens=0").err()).contains("at least 1 token");
    assertThat(tiny(TINY, "Hi.", "--task=shout").err()).contains("paraphrase|formal");
    assertThat(tiny(TINY, "Hi.", "--classic").err()).contains("only classic paths");
    assertThat(Cli.pipe("Hi.", "generate", "--endpoint=http://chat.invalid").err())
        .contains("loopback");
  }

  /** It shows that training and generation agree on the architecture and on a request's wording. */
  @Test
  void aTrainedAdapterAnswersEachTaskInItsOwnWay() throws IOException {
    Path pairs =
        Files.write(
            folder.resolve("pairs.tsv"),
            IntStream.range(0, 24)
                .mapToObj(n -> "formal\tcat %1$s\tx\ninformal\tcat %1$s\tz".formatted(n))
                .toList());
    Path trained = folder.resolve("trained");
    Cli run =
        Cli.run(
            "train",
            "chat-rewriter",
            "--pairs",
            pairs,
            "--base",
            TINY,
            "--freeze=0",
            "--lora=8",
            "--epochs=25",
            "--learning-rate=0.02",
            "--threads=1",
            "-o",
            trained);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(score(trained, "formal", "x")).isGreaterThan(score(trained, "formal", "z") + 1);
    assertThat(score(trained, "informal", "z")).isGreaterThan(score(trained, "informal", "x") + 1);
  }

  private double score(Path model, String task, String reply) throws IOException {
    return tiny(model, "cat 31", "--task", task, "--score", reply, "--json")
        .json()
        .path("logProbability")
        .asDouble();
  }
}
