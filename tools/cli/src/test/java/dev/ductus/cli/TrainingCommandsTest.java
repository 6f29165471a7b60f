package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each command is taught something that no shipped model knows, and tried on unseen texts. */
class TrainingCommandsTest {
  private static final List<List<String>> SLOTS =
      Stream.of(
              "the my our",
              "old young tall quiet",
              "baker sailor farmer doctor tailor",
              "met paid helped called",
              "cooks pilots judges nurses",
              "today yesterday")
          .map(words -> List.of(words.split(" ", -1)))
          .toList();

  @TempDir Path folder;
  private Path trained;
  private final List<List<String>> sentences = new ArrayList<>(Lists.cartesianProduct(SLOTS));

  @BeforeEach
  void shuffle() throws IOException {
    trained = Files.createDirectory(folder.resolve("trained"));
    Collections.shuffle(sentences, new Random(1));
  }

  /** Returns sentences that no earlier call gave, with %1$s to %6$s standing for their words. */
  private List<String> next(int count, String pattern) {
    List<List<String>> taken = sentences.subList(0, count);
    List<String> lines = taken.stream().map(words -> pattern.formatted(words.toArray())).toList();
    taken.clear();
    return lines;
  }

  @SafeVarargs
  private Path write(String name, List<String>... parts) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    List<String> lines = new ArrayList<>();
    for (List<String> part : parts) {
      lines.addAll(part);
    }
    return Files.write(file, lines);
  }

  private static JsonNode json(String output) throws IOException {
    return new ObjectMapper().readTree(output);
  }

  private static JsonNode shipped(Object... args) throws IOException {
    return json(RebuiltCli.run(args));
  }

  private JsonNode rebuilt(Object... args) throws Exception {
    return json(RebuiltCli.output(trained, args));
  }

  @Test
  void theBackgroundSortsWordsIntoRegisters() throws IOException {
    String casual = "i just really like how %1$s %2$s %3$s %4$s %5$s %6$s. ";
    String formal = "reports of how %1$s %2$s %3$s %4$s %5$s %6$s are therefore required. ";
    Path texts = write("texts.txt", next(60, casual.repeat(4)), next(60, formal.repeat(4)));
    RebuiltCli.run("train", "background", texts, "-o", trained);

    // The five registers take 30, 30, 26, 22 and 12 of the paragraphs, the most casual first.
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(trained.resolve("background.tsv.gz")))) {
      assertThat(new String(in.readAllBytes(), UTF_8).lines())
          .contains("WORDS\treally\t120\t120\t0\t0\t0", "WORDS\ttherefore\t0\t0\t104\t88\t48");
    }
    assertThat(trained.resolve("collocations.bin.gz")).isNotEmptyFile();
  }

  @Test
  void theTaggerLearnsATreebanksConventions() throws Exception {
    // The shipped tagger was taught that "my" is a pronoun and "today" a noun.
    List<String> tags =
        List.of("DET\tDT", "ADJ\tJJ", "NOUN\tNN", "VERB\tVBD", "NOUN\tNNS", "ADV\tRB");
    String tree =
        IntStream.rangeClosed(1, tags.size())
            .mapToObj(i -> i + "\t%" + i + "$s\t_\t" + tags.get(i - 1) + "\t_".repeat(5) + "\n")
            .collect(joining("", "# newpar\n# text = %s %s %s %s %s %s\n", ""));
    RebuiltCli.run("train", "tagger", "--data", write("a.conllu", next(80, tree)), "-o", trained);

    Object[] evaluate = {
      "evaluate", "language", "--data", write("b.conllu", next(20, tree)), "--json"
    };
    assertThat(shipped(evaluate).required("word class").asDouble()).isLessThan(0.9);
    assertThat(rebuilt(evaluate).required("word class").asDouble()).isEqualTo(1);
  }

  @Test
  void theMeaningClassifierLearnsWhichMovesKeepTheSense() throws Exception {
    String source = "%1$s %2$s %3$s %4$s the %5$s %6$s.";
    String dayMoved = "%6$s %1$s %2$s %3$s %4$s the %5$s.";
    String rolesSwapped = "%1$s %2$s %5$s %4$s the %3$s %6$s.";
    Path pairs =
        write(
            "pairs.tsv",
            List.of("label\tsentence1\tsentence2"),
            next(120, "1\t" + source + "\t" + dayMoved),
            next(120, "0\t" + source + "\t" + rolesSwapped));
    assertThat(RebuiltCli.run("train", "meaning", "--data", pairs, "-o", trained))
        .containsPattern("Accuracy 1.000 on [1-9]\\d held-back pairs");
    assertThat(trained.resolve("meaning.tsv")).isNotEmptyFile();
  }

  @Test
  void aReferenceOfTheSameGenreStopsStrangersFromBeingMatched() throws Exception {
    Path posts = InventedWriters.corpus(folder.resolve("posts"), 100, 230, 1, 38);
    Path reddit = Files.createDirectory(folder.resolve("reddit"));
    Path reference = trained.resolve("reference.bin");
    RebuiltCli.run("train", "reference", "--posts", posts, "--reddit", reddit, "-o", reference);

    Path unseen = InventedWriters.corpus(folder.resolve("unseen"), 0, 8, 2, 40);
    Object[] evaluate = {
      "evaluate",
      "verification",
      "--data",
      unseen,
      "--alone",
      "--method",
      "cosine-delta",
      "--option=fallback=posts",
      "--json"
    };
    assertThat(shipped(evaluate).required("falseSame").asDouble()).isGreaterThan(0.8);
    JsonNode scores = rebuilt(evaluate);
    assertThat(scores.required("falseSame").asDouble()).isLessThan(0.2);
    assertThat(scores.required("falseDifferent").asDouble()).isLessThan(0.3);
  }

  @Test
  void theVerifierIsCalibratedToItsProblems() throws Exception {
    Path pan = InventedWriters.corpus(folder.resolve("pan"), 100, 15, 2, 30);
    Path posts = InventedWriters.corpus(folder.resolve("posts"), 200, 30, 2, 30);
    RebuiltCli.run(
        "train",
        "verifier",
        "--method",
        "cosine-delta",
        "--brief",
        "--pan",
        pan,
        "--posts",
        posts,
        "-o",
        trained);

    Path unseen = InventedWriters.corpus(folder.resolve("unseen"), 0, 10, 2, 30);
    Object[] evaluate = {
      "evaluate",
      "verification",
      "--data",
      unseen,
      "--alone",
      "--method",
      "cosine-delta",
      "--option=fallback=posts",
      "--json"
    };
    // Saying nothing costs 1.
    assertThat(shipped(evaluate).required("cllr").asDouble()).isGreaterThan(1.2);
    assertThat(rebuilt(evaluate).required("cllr").asDouble()).isLessThan(0.85);
  }

  @Test
  void theToneModelsLearnAnInventedInsultAndABackwardScaleOfFormality() throws Exception {
    String plain = "%s %s %s %s the %s %s.";
    String rude = "%s %s %s %s the %s %s, you snorfling grelb.";
    for (String split : List.of("dev", "test")) {
      write("jigsaw/" + split + ".toxic.txt", next(100, rude));
      write("jigsaw/" + split + ".neutral.txt", next(100, plain));
    }
    write("paradetox/paradetox.tsv", List.of("toxic\tneutral"));
    for (String genre : List.of("answers", "blog", "email", "news")) {
      write(
          "pavlick-formality/" + genre + ".tsv",
          next(50, "2\t\t\tlol " + plain),
          next(50, "-2\t\t\tAccordingly, " + plain));
    }
    RebuiltCli.run("train", "tone", "--classic", "--data", folder, "-o", trained);

    for (String tone : List.of("toxicity", "formality")) {
      Object[] evaluate = {
        "evaluate", "tone", "--classic", "--data", folder, "--only", tone, "--json"
      };
      assertThat(shipped(evaluate).requiredAt("/0/recall").asDouble()).as(tone).isLessThan(0.3);
      JsonNode scores = rebuilt(evaluate).required(0);
      assertThat(scores.required("recall").asDouble()).as(tone).isGreaterThan(0.8);
      assertThat(scores.required("falseAlarms").asDouble()).as(tone).isLessThan(0.1);
    }
  }

  @Test
  void aRewriterLearnsItsPairsRuleAndAppliesItToUnseenSentences() throws IOException {
    List<String> words = new ArrayList<>(List.of("ye"));
    SLOTS.forEach(words::addAll);
    Path base = TinyT5.write(folder.resolve("base"), words);
    String source = "%1$s %2$s %3$s %4$s the %5$s.";
    String target = "%1$s %2$s %3$s %4$s ye %5$s.";
    sentences.removeIf(sentence -> sentence.contains("today"));
    Path pairs = write("pairs.tsv", next(800, source + "\t" + target));
    String options = "--lora 0 --freeze 0 --learning-rate 0.005 --epochs 12 --threads 1";
    RebuiltCli.run(
        Stream.concat(
                Stream.of("train", "rewriter", "--pairs", pairs, "--base", base, "-o", trained),
                Stream.of(options.split(" ", -1)))
            .toArray());

    List<String> unseen = next(20, source);
    Cli run = Cli.pipe(String.join("\n", unseen), "rewrite", "--lines", "--model", trained);
    List<String> right = Lists.transform(unseen, line -> line.replace(" the ", " ye "));
    assertThat(run.out().lines().filter(right::contains)).as(run.out()).hasSizeGreaterThan(15);
  }
}
