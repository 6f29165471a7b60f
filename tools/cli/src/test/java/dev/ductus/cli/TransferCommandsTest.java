package dev.ductus.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.formats.TextFile;
import dev.ductus.models.Model;
import dev.ductus.training.Tuning;
import dev.ductus.training.transfer.ExampleSource;
import dev.ductus.training.transfer.TransferFolder;
import dev.ductus.training.transfer.TransferRecipe;
import dev.ductus.training.transfer.UnpairedCorpora;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransferCommandsTest {
  private static final Map<String, String> INVENTED = Map.of("the", "ye", "near", "nigh");
  private static final List<List<String>> GRAMMAR =
      Stream.of(
              "the my our",
              "old young tall quiet merry",
              "baker sailor farmer doctor tailor miller",
              "sang slept waited worked danced",
              "near beside behind",
              "rivers hills barns gates ponds")
          .map(words -> List.of(words.split(" ", -1)))
          .toList();

  @TempDir static Path shared;
  @TempDir Path folder;

  private static Path base;
  private static Path plain;
  private static Path invented;
  private static List<String> unseen;

  @BeforeAll
  static void writeCorpora() throws IOException {
    List<String> words = new ArrayList<>(List.of("one:", "two:", "*", "ye", "nigh"));
    GRAMMAR.forEach(words::addAll);
    base = TinyT5.write(shared.resolve("base"), words);
    List<String> all = new ArrayList<>();
    Lists.cartesianProduct(GRAMMAR).forEach(parts -> all.add(String.join(" ", parts) + "."));
    Collections.shuffle(all, new Random(1));
    plain = Files.write(shared.resolve("plain.txt"), all.subList(0, 1500));
    invented = Files.write(shared.resolve("invented.txt"), restyle(all.subList(1500, 3000)));
    unseen = all.stream().skip(3000).filter(s -> !restyle(s).equals(s)).limit(50).toList();
  }

  private static String restyle(String sentence) {
    return Stream.of(sentence.split(" ", -1))
        .map(word -> INVENTED.getOrDefault(word, word))
        .collect(joining(" "));
  }

  private static List<String> restyle(List<String> sentences) {
    return sentences.stream().map(TransferCommandsTest::restyle).toList();
  }

  private Cli train(Path from, Path into, int rounds) {
    String options = "--lora 0 --freeze 0 --learning-rate 0.01 --threads 1 --rounds " + rounds;
    return Cli.run(
        Stream.concat(
                Stream.of("train", "transfer", "--from", from, "--into", into, "--base", base),
                Stream.concat(Stream.of(options.split(" ", -1)), Stream.of("-o", model())))
            .toArray());
  }

  private Path model() {
    return folder.resolve("model");
  }

  private static long exact(Cli run, List<String> expected) {
    List<String> lines = run.out().lines().toList();
    assertThat(lines).hasSameSizeAs(expected);
    return IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).equals(expected.get(i)))
        .count();
  }

  @Test
  void aTinyModelLearnsAnInventedStyleInBothDirections() throws IOException {
    Cli training = train(plain, invented, 10);
    assertThat(training.status()).as(training.err()).isZero();
    assertThat(training.err()).containsPattern("[1-9]\\d* pairs mined, [1-9]\\d* back-translated");
    assertThat(model().resolve("README.md")).content().contains("format 1", "10 rounds");
    assertThat(model().resolve("checkpoint.safetensors")).doesNotExist();
    assertThat(Files.readAllLines(model().resolve("pairs.tsv"))).hasSizeGreaterThan(50);

    Cli forth = Cli.pipe(String.join("\n", unseen), "rewrite", "--lines", "--model", model());
    assertThat(exact(forth, restyle(unseen))).isGreaterThanOrEqualTo(40);
    Cli back =
        Cli.pipe(
            String.join("\n", restyle(unseen)),
            "rewrite",
            "--lines",
            "--reverse",
            "--model",
            model());
    assertThat(exact(back, unseen)).isGreaterThanOrEqualTo(40);
    assertThat(train(plain, invented, 1).err()).contains("would be overwritten");
  }

  @Test
  void anInterruptedRunEndsAsOneThatWasNot() throws IOException {
    Path whole = folder.resolve("whole");
    run(whole, line -> {});
    Consumer<String> interrupting =
        line -> {
          if (line.startsWith("Round 3")) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> run(model(), interrupting)).isInstanceOf(CancellationException.class);
    assertThat(train(invented, plain, 3).err()).contains("other data or settings");
    List<String> log = new ArrayList<>();
    run(model(), log::add);
    assertThat(log.get(0)).isEqualTo("Resuming after round 2");
    for (String file : List.of("adapter.safetensors", "pairs.tsv")) {
      assertThat(model().resolve(file)).hasSameBinaryContentAs(whole.resolve(file));
    }
  }

  private static void run(Path output, Consumer<String> log) throws IOException {
    try (Toolkit kit = Toolkit.load(Settings.defaults().withThreads(1))) {
      Model model = Model.load(kit, base.toString());
      UnpairedCorpora corpora =
          UnpairedCorpora.of(
              TextFile.read(plain), TextFile.read(invented), model.tokenizer(), kit, w -> {});
      new TransferRecipe(
              EnumSet.allOf(ExampleSource.class),
              true,
              Double.POSITIVE_INFINITY,
              3,
              Tuning.lora(4),
              0.01)
          .train(model, corpora, new TransferFolder(output, List.of()), kit.settings(), log);
    }
  }

  @Test
  void corporaThatCannotTeachAreNamedBeforeTraining() throws IOException {
    List<String> lines = Files.readAllLines(plain);
    String runOn = String.join(" ", lines).replace(".", "");
    Map<Path, String> faults =
        Map.of(
            plain,
            "are identical",
            Files.write(folder.resolve("few.txt"), restyle(unseen)),
            "few.txt: is too small, with 50 different sentences",
            Files.writeString(folder.resolve("empty.txt"), "\n"),
            "empty.txt: is empty",
            Files.writeString(
                folder.resolve("run-on.txt"), runOn.replaceAll("(.{900}) ", "$1\n\n") + "."),
            "run-on.txt: is not split into sentences",
            Files.writeString(folder.resolve("greek.txt"), "Καλημέρα σας.\nΤι κάνετε;\n"),
            "greek.txt: is mostly in characters");
    faults.forEach(
        (file, message) -> {
          Cli run = train(plain, file, 1);
          assertThat(run.status()).isEqualTo(2);
          assertThat(run.err()).contains(message);
        });
    Path half = Files.write(folder.resolve("half.txt"), lines.subList(0, 750));
    Path rest = Files.write(folder.resolve("rest.txt"), lines.subList(750, 1500));
    assertThat(train(half, rest, 1).err()).contains("seem to be in one style");
    assertThat(model()).doesNotExist();
  }

  @Test
  void aFolderWithoutAModelIsNamed() {
    Cli run = Cli.pipe("the old baker sang.", "rewrite", "--model", folder);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(folder + ": holds no model");
    assertThat(Cli.pipe("Hi.", "rewrite", "--to", "formal", "--reverse").err())
        .contains("--reverse needs --model");
  }
}
