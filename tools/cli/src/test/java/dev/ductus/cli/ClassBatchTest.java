package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.Hashing;
import dev.ductus.jobs.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class's folder: learning from it, shared passages, the roster, the pages and the record. */
class ClassBatchTest {
  private static final int ESSAYS = 24;
  private static final String HOSTILE = "=1+1 <b>&#.txt";

  @TempDir static Path folder;
  private static Path in;
  private static Path out;

  /** Four of the essays are mixed: three from outside the class, and one from within it. */
  @BeforeAll
  static void judge() throws IOException {
    SampleClass sample = new SampleClass();
    in = Files.createDirectories(folder.resolve("in"));
    out = folder.resolve("out");
    List<List<String>> essays =
        IntStream.range(0, ESSAYS).mapToObj(i -> sample.essay(i, 5)).toList();
    for (int i = 0; i < 3; i++) {
      Collections.copy(essays.get(i).subList(1, 3), sample.essay(100 + i, 2));
    }
    Collections.copy(essays.get(3).subList(1, 3), essays.get(4).subList(2, 4));
    for (int i = 0; i < ESSAYS; i++) {
      write(in.resolve(i == 0 ? HOSTILE : i + ".txt"), essays.get(i));
    }
    write(folder.resolve("earlier/one.txt"), sample.essay(1, 5));
    Files.writeString(folder.resolve("roster.csv"), "file,known\n1.txt,earlier\n");
    Cli run =
        changes(
            out,
            "--pages",
            "--roster",
            folder.resolve("roster.csv"),
            "--record",
            folder.resolve("case.json"));
    assertThat(run.status()).as(run.err()).isZero();
  }

  private static void write(Path file, List<String> paragraphs) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, String.join("\n\n", paragraphs));
  }

  private static Cli changes(Path output, Object... more) {
    return Cli.run(
        Stream.concat(Stream.of("changes", "--classic", "-i", in, "-o", output), Stream.of(more))
            .toArray());
  }

  private static JsonNode answer(Path output, String name) throws IOException {
    return new ObjectMapper().readTree(output.resolve(name + ".json").toFile());
  }

  private static Document page(String name) throws IOException {
    return Jsoup.parse(out.resolve(name + ".html"));
  }

  @Test
  void aClassIsItsOwnReferenceThoughASixthOfItIsMixed() throws IOException {
    for (String name : List.of(HOSTILE, "1.txt", "2.txt", "3.txt")) {
      assertThat(answer(out, name).get("units").findValuesAsText("author"))
          .as(name)
          .containsExactly("1", "2", "2", "1", "1");
      assertThat(answer(out, name).get("referenceTexts").asInt()).isEqualTo(ESSAYS);
    }
    int flagged = 0;
    for (int i = 4; i < ESSAYS; i++) {
      flagged += answer(out, i + ".txt").get("multiAuthor").asBoolean() ? 1 : 0;
    }
    assertThat(flagged).isLessThanOrEqualTo(1);
  }

  @Test
  void aloneItSaysWhatAReferenceWouldAddAndSavesNoText() throws IOException {
    Path alone = folder.resolve("alone");
    assertThat(changes(alone, "--alone").status()).isZero();
    assertThat(answer(alone, "5.txt").get("referenceTexts").asInt()).isZero();
    assertThat(answer(alone, "5.txt").get("note").asText()).contains("20 or more essays");
    assertThat(InputFiles.list(alone)).allMatch(file -> file.toString().endsWith(".json"));
  }

  @Test
  void aSharedPassageHasBothPlacesAndOnlyTheTeachersPageNamesTheOther() throws IOException {
    JsonNode shared = answer(out, "3.txt").at("/shared/0");
    assertThat(shared.get("file").asText()).endsWith("4.txt");
    assertThat(part("3.txt", shared))
        .hasSizeGreaterThan(400)
        .isEqualTo(part("4.txt", shared.get("there")));
    assertThat(page("class").select("summary").eachText())
        .containsExactly("3.txt, paragraphs 2-3", "4.txt, paragraphs 3-4");
    assertThat(page("3.txt").text()).contains("another essay has too").doesNotContain("4.txt");
  }

  private static String part(String name, JsonNode span) throws IOException {
    return Files.readString(in.resolve(name))
        .substring(span.get("start").asInt(), span.get("end").asInt());
  }

  @Test
  void theRosterComparesOneEssayWithItsWritersEarlierWork() throws IOException {
    assertThat(answer(out, "1.txt").at("/passages/0/likeness").asDouble()).isBetween(0.01, 0.9);
    assertThat(answer(out, "1.txt").at("/units/0/likeness").asDouble()).isGreaterThan(1);
    assertThat(answer(out, "2.txt").get("warnings").toString()).contains("no earlier work");
  }

  @Test
  void theClassIsRankedAndANameStaysText() throws IOException {
    List<String> rows = Files.readAllLines(out.resolve("class.csv"));
    assertThat(rows).hasSize(ESSAYS + 1);
    assertThat(rows.subList(1, 5))
        .allMatch(row -> row.contains(",yes,"))
        .anyMatch(row -> row.contains("'=1+1"));
    assertThat(page("class").select("b")).isEmpty();
    assertThat(page("class").select("a").eachAttr("href"))
        .contains("./%3D1%2B1%20%3Cb%3E%26%23.txt.html");
  }

  @Test
  void theWritersPageHasThePassageTheHashTheErrorsAndTheInnocentExplanations() throws IOException {
    String hash = Hashing.sha256().hashBytes(Files.readAllBytes(in.resolve("2.txt"))).toString();
    Document page = page("2.txt");
    assertThat(page.text())
        .contains("paragraphs 2-3 differs", hash, "5 in 100 are flagged by mistake", "A tutor")
        .containsPattern("on \\d{4}-\\d\\d-\\d\\d");
    assertThat(page.select(".prose .writer")).hasSize(2);
  }

  @Test
  void theRecordRepeatsAndNamesWhatDiffers() throws IOException {
    String record = Files.readString(folder.resolve("case.json"));
    assertThat(record).doesNotContain("students");
    Path edited = folder.resolve("edited.json");
    Files.writeString(edited, record.replaceFirst("\\[ 1, 2, 2, 1, 1 ]", "[ 1, 1, 1, 1, 1 ]"));
    Cli run = Cli.run("repeat", edited);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines()).containsExactly("Differs: results, " + in.resolve("1.txt"));
  }

  @Test
  void aPageNeverReplacesAStrangersFileNorOutlivesItsRun(@TempDir Path small) throws IOException {
    write(small.resolve("in/a.txt"), new SampleClass().essay(1, 4));
    List<Object> plain =
        List.of("changes", "--classic", "-i", small.resolve("in"), "-o", small.resolve("out"));
    Object[] withPages = Stream.concat(plain.stream(), Stream.of("--pages")).toArray();
    Path page = small.resolve("out/class.html");
    write(page, List.of("Mine"));
    assertThat(Cli.run(withPages).err()).contains("would be replaced");
    Files.delete(page);
    assertThat(Cli.run(withPages).status()).isZero();
    assertThat(page).exists();
    Cli.run(plain.toArray());
    assertThat(page).doesNotExist();
  }
}
