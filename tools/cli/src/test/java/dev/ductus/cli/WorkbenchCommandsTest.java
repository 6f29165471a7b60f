package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** {@code cluster}, {@code contrast}, and the windows, folds and tables of {@code attribute}. */
class WorkbenchCommandsTest {
  @TempDir static Path shared;
  private static Path corpus;

  @TempDir Path folder;

  @BeforeAll
  static void writeThreeWriters() throws IOException {
    corpus = InventedWriters.corpus(shared.resolve("corpus"), 0, 3, 3, 90);
  }

  private static Cli succeed(Object... args) {
    Cli run = Cli.run(Stream.concat(Stream.of(args), Stream.of("--classic")).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private List<String> lines(String name) throws IOException {
    return Files.readString(folder.resolve(name)).replace("\uFEFF", "").lines().toList();
  }

  private Document xml(String name) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(folder.resolve(name).toFile());
  }

  private String words(String svg) throws Exception {
    return xml(svg).getDocumentElement().getTextContent();
  }

  @Test
  void longTextsGroupByWriterWhateverTheirTypography() throws IOException {
    JsonNode plain = succeed("cluster", corpus, "--json").json();
    assertThat(plain.path("agreement").asDouble()).isEqualTo(1);
    for (int i = 0; i < 9; i++) {
      String name = "writer" + i / 3 + "/" + i % 3 + ".txt";
      String text = Files.readString(corpus.resolve(name));
      write(
          name,
          i % 3 > 0
              ? text
              : text.replace(" - ", "—").replace("...", "…").replace("! ", "\u00A0!  "));
    }
    assertThat(succeed("cluster", folder, "--json").json().path("tree"))
        .isEqualTo(plain.path("tree"));
    assertThat(succeed("cluster", folder, "--json", "--typography").json().path("tree"))
        .isNotEqualTo(plain.path("tree"));
  }

  @Test
  void clusterSavesTreesNetworksAndFiguresInWhichNamesStayText() throws Exception {
    Path odd = write("=1&<b'.txt", Files.readString(corpus.resolve("writer0/0.txt")) + " More.");
    Path facts = write("facts.csv", "file;era\n0.txt;early\n1.txt;late\n2.txt;late\n");
    Cli run =
        succeed(
            "cluster",
            corpus,
            odd,
            "--mfw",
            "20-40:10",
            "--replicates",
            4,
            "--metadata",
            facts,
            "-o",
            folder.resolve("out"),
            "--only",
            "svg,csv,nwk,gexf,pca.png");
    assertThat(run.err()).contains("has no row for " + odd);
    assertThat(words("out/dendrogram.svg")).contains("writer2_1", "=1&<b'", "early", "late");
    assertThat(words("out/consensus.svg")).contains("20 to 40 commonest words", "12 trees");
    assertThat(words("out/loadings.svg")).contains("that weigh most");
    assertThat(lines("out/consensus.nwk").get(0))
        .contains("'writer1_0'", "=1&<b'''")
        .endsWith(");");
    assertThat(lines("out/distances.csv")).hasSize(11);
    assertThat(xml("out/network.gexf").getElementsByTagName("node").getLength()).isEqualTo(10);
    BufferedImage picture = ImageIO.read(folder.resolve("out/pca.png").toFile());
    assertThat(picture.getWidth()).isGreaterThan(2000);
    assertThat(folder.resolve("out/mds.png")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --mfw 3                             | text,the,a,she
          --mfw 3 --no-pronouns               | text,the,a,saw
          --mfw 9 --culling 100               | text,the,a,she,saw
          --mfw 3 --keep-case                 | text,the,She,a
          --mfw 1 --features words:2          | text,saw the
          --mfw 2 --features tokens           | text,the,.
          --mfw 1 --features chars:3          | text,he␣
          --mfw 1 --features tags:2           | text,DET NOUN
          """)
  void featuresAreCountedAsAsked(String options, String header) throws IOException {
    write("in/1.txt", "She saw the cat, the dog and the hen. She had a cup, a pot.");
    write("in/2.txt", "She saw the mill by the river. Then came a boat.");
    Stream<Object> fixed =
        Stream.of("cluster", folder.resolve("in"), "-o", folder.resolve("out"), "--only", "csv");
    succeed(Stream.concat(fixed, Stream.of(options.split(" "))).toArray());
    assertThat(lines("out/frequencies.csv").get(0)).isEqualTo(header);
  }

  @Test
  void samplesAreConsecutiveOrDrawnByTheSeed() throws IOException {
    succeed("cluster", corpus, "--sample", 600, "--mfw", 40, "-o", folder, "--only", "groups");
    assertThat(lines("groups.csv"))
        .hasSize(19)
        .anyMatch(l -> l.matches(".*1.txt#2,writer0,600,\\d"));
    List<String> drawn =
        Stream.of(1, 1, 2)
            .map(
                seed ->
                    succeed(
                            "cluster",
                            corpus,
                            "--sample",
                            300,
                            "--random-samples",
                            2,
                            "--mfw",
                            40,
                            "--seed",
                            seed,
                            "--json")
                        .out())
            .toList();
    assertThat(drawn.get(0)).isEqualTo(drawn.get(1)).isNotEqualTo(drawn.get(2));
  }

  @Test
  void anotherLanguageNeedsNoOptionAndIsNotComparedWithEnglish() throws IOException {
    String river = "Il marchait le long de l'eau, et la nuit tombait sur les maisons de la ville. ";
    String house = "Nous n'avions jamais vu une si belle maison; c'était pourtant celle d'un ami. ";
    for (int i = 0; i < 4; i++) {
      write("fr/" + i + ".txt", (i < 2 ? river : house).repeat(6 + i));
    }
    Path english = corpus.resolve("writer0/0.txt");
    Cli run = succeed("cluster", folder.resolve("fr"), english, "--json");
    assertThat(run.json().path("language").asText()).isEqualTo("fr");
    assertThat(run.json().path("groups").findValues("members"))
        .hasSize(2)
        .allMatch(m -> m.size() == 2);
    assertThat(run.err()).contains(english + ": is not in French");
    assertThat(Cli.run("contrast", folder.resolve("fr"), english).err())
        .contains("is in French", "in English");
  }

  @Test
  void contrastFindsMarkersAndShowsThemInContext() throws Exception {
    write("one/a.txt", "We rely upon it, and upon the rest. ".repeat(30));
    write("two/b.txt", "We rely on it, and so on the rest. ".repeat(30) + "Once UPON a time.");
    Cli run =
        succeed(
            "contrast",
            folder.resolve("one"),
            folder.resolve("two"),
            "--segment",
            20,
            "--word",
            "upon a",
            "--json",
            "-o",
            folder.resolve("out"),
            "--only",
            "svg,csv");
    JsonNode upon = run.json().at("/first/byZeta/0");
    assertThat(upon.path("word").asText()).isEqualTo("upon");
    assertThat(upon.path("zeta").asDouble()).isEqualTo(1);
    assertThat(upon.path("secondCount").asInt()).isEqualTo(1);
    assertThat(lines("out/concordance.csv"))
        .containsExactly(
            "corpus,text,position,left,match,right",
            "two,b,272,\"and so on the rest. Once \",UPON a,\" time.\"");
    assertThat(words("out/zeta.svg")).contains("upon", "one has 240 words in 12 segments");
  }

  @Test
  void windowsFollowTheHandAndCountCodePoints() throws Exception {
    Path known = InventedWriters.corpus(folder.resolve("known"), 0, 3, 4, 90);
    String text = "😀 ";
    for (String held : List.of("writer0/3.txt", "writer2/3.txt")) {
      text += Files.readString(known.resolve(held)) + " ";
    }
    Path joint = write("joint.txt", text.strip());
    JsonNode windows =
        succeed(
                "attribute",
                joint,
                "--corpus",
                corpus,
                "--window",
                1200,
                "--step",
                1000,
                "--json",
                "-o",
                folder.resolve("out"),
                "--only",
                "rolling.svg,csv")
            .json()
            .path("windows");
    assertThat(windows).hasSize(3);
    assertThat(windows.at("/0/candidates/0/author").asText()).isEqualTo("writer0");
    assertThat(windows.at("/2/candidates/0/author").asText()).isEqualTo("writer2");
    assertThat(windows.at("/0/start").asInt()).isZero();
    assertThat(windows.at("/2/end").asInt()).isEqualTo(text.strip().length() - 1);
    assertThat(lines("out/rolling.csv")).hasSize(4);
    assertThat(words("out/rolling.svg")).contains("writer1", "none of these");
  }

  @Test
  void windowsThatAreTooShortHaveNoAnswerAndSaySoOnce() {
    Cli run =
        succeed(
            "attribute",
            corpus.resolve("writer0/0.txt"),
            "--corpus",
            corpus,
            "--window",
            10,
            "--step",
            900);
    assertThat(run.out().lines().skip(2)).hasSize(3).allMatch(line -> line.endsWith("no answer"));
    assertThat(run.err()).containsOnlyOnce("No answer.").contains("3 of 3 windows");
  }

  @Test
  void crossValidationCountsEachTextOnceAndNeverLearnsFromIt() throws IOException {
    Path mixed = InventedWriters.corpus(folder.resolve("mixed"), 0, 3, 3, 90);
    Files.move(mixed.resolve("writer2/2.txt"), mixed.resolve("writer0/misfiled.txt"));
    JsonNode report = succeed("attribute", "--corpus", mixed, "--cross-validate", "--json").json();
    assertThat(report.at("/confusion/counts").toString()).isEqualTo("[[3,0,1],[0,3,0],[0,0,2]]");
  }

  @Test
  void manyTextsMakeOneTableAndOnePage() throws IOException {
    Path texts = InventedWriters.corpus(folder.resolve("texts"), 1, 1, 5, 90).resolve("writer1");
    Path page = folder.resolve("page.html");
    Cli run =
        succeed(
            "attribute",
            texts.resolve("4.txt"),
            write("short.txt", "Too short."),
            "--corpus",
            corpus,
            "--table",
            "--html",
            page);
    assertThat(run.out().lines())
        .hasSize(3)
        .anyMatch(line -> line.matches(".*4.txt .* writer1 \\d+.*"))
        .anyMatch(line -> line.matches(".*short.txt +no answer"));
    assertThat(Jsoup.parse(page).select("figure svg")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cluster C --distance delta               | Use one of burrows, eder
          cluster C --mfw 500-100                  | a rising range
          cluster C --culling 101                  | from 0 to 100
          cluster C --features chars --no-pronouns | cannot be left out of characters
          cluster C --mfw 50 --method habits       | takes no features or distance
          cluster C --sample 90000                 | at least two texts
          cluster C --consensus 0.2                | from 0.5 to 1
          cluster C -o C/figures                   | whose files are read as texts
          contrast C C --segment 90000             | has no text of 90000 words
          attribute --corpus C --step 5            | --step needs --window
          attribute C --corpus C --window 500      | takes one text, not 9
          """)
  void badOptionsAreRefusedByName(String command, String message) {
    Cli run =
        Cli.run(Stream.of(command.split(" ")).map(a -> a.replace("C", "" + corpus)).toArray());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
