package dev.ductus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The data are few enough to work each measure out by hand. */
class EvaluationCommandsTest {
  @TempDir Path folder;

  @Test
  void toneCountsHitsMissesAndFalseAlarms() throws IOException {
    String rude = "Shut up, you fucking idiot.";
    String kind = "Thank you for the map.";
    Path jigsaw = Files.createDirectory(folder.resolve("jigsaw"));
    Files.write(jigsaw.resolve("test.toxic.txt"), List.of(rude, rude, rude, kind, kind));
    Files.write(jigsaw.resolve("test.neutral.txt"), List.of(rude, kind, kind, kind, kind));

    JsonNode row =
        Cli.run("evaluate", "tone", "--classic", "--data", folder, "--only", "toxicity", "--json")
            .json()
            .required(0);
    assertThat(row.required("sentences").asInt()).isEqualTo(10);
    assertThat(row.required("precision").asDouble()).isEqualTo(3 / 4.0);
    assertThat(row.required("recall").asDouble()).isEqualTo(3 / 5.0);
    assertThat(row.required("falseAlarms").asDouble()).isEqualTo(1 / 5.0);
  }

  @Test
  void toneNamesTheSetThatIsMissing() {
    Cli run = Cli.run("evaluate", "tone", "--classic", "--data", folder, "--only", "polarity");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("test.pos.txt");
  }

  @Test
  void synonymsAreScoredByTheirRaters() throws IOException {
    Path vectors =
        Files.writeString(
            folder.resolve("vectors.txt"), "big 1 0 0\nhuge 9 1 0\nquick 0 0 1\nfast 0 1 9\n");
    Path swords =
        Files.writeString(
            folder.resolve("swords.json"),
            """
            {"contexts": {"c": {"context": "It was a big barn, and we had a quick meal there."}},
             "targets": {
               "big": {"context_id": "c", "target": "big", "offset": 9},
               "barn": {"context_id": "c", "target": "barn", "offset": 13},
               "quick": {"context_id": "c", "target": "quick", "offset": 32},
               "meal": {"context_id": "c", "target": "meal", "offset": 38}},
             "substitutes": {
               "1": {"target_id": "big", "substitute": "huge"},
               "2": {"target_id": "quick", "substitute": "fast"}},
             "substitute_labels": {
               "1": ["TRUE", "UNSURE", "UNSURE"],
               "2": ["TRUE", "FALSE", "FALSE"]}}
            """);
    String method = "embedding:vectors=" + vectors;
    JsonNode row =
        Cli.run("evaluate", "synonyms", "--classic", "--data", swords, "--method", method, "--json")
            .json();
    assertThat(row.findPath("coverage").asDouble()).as("%s", row).isEqualTo(2 / 4.0);
    assertThat(row.findPath("rated").asInt()).isEqualTo(2);
    assertThat(row.findPath("acceptable").asDouble()).isEqualTo(1 / 2.0);
    assertThat(row.findPath("conceivable").asDouble()).isEqualTo(1);
  }
}
