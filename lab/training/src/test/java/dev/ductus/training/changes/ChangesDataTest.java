package dev.ductus.training.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangesDataTest {
  @TempDir Path root;

  private static String sentence(int id) {
    return "This sentence is long enough to be known again by its letters " + "x".repeat(id) + ".";
  }

  private void write(String folder, int id, String text) throws IOException {
    Path set = Files.createDirectories(root.resolve(folder));
    Files.writeString(set.resolve("problem-" + id + ".txt"), text);
    Files.writeString(set.resolve("truth-problem-" + id + ".json"), "{\"changes\": [1]}");
  }

  @Test
  void nothingHeldOutIsLearntAndCopiesStayTogether() throws IOException {
    for (int id = 0; id < 40; id++) {
      write("easy/train", id, sentence(id) + "\nShort.");
      write("hard/train", id, "Brief.\n" + sentence(id));
    }
    write("medium/validation", 0, "Other. " + sentence(7) + "\nWords.");
    ChangesData data = ChangesData.read(List.of(root));

    assertThat(data.dropped()).isEqualTo(2);
    List<String> members = sentences(data.forMembers());
    List<String> stack = sentences(data.forStack(Integer.MAX_VALUE));
    assertThat(members.size() + stack.size()).isEqualTo(78);
    assertThat(members).doesNotContainAnyElementsOf(stack).doesNotContain(sentence(7));
    assertThat(data.forStack(2)).hasSize(4);
  }

  private static List<String> sentences(List<TrainingDocument> examples) {
    return examples.stream().flatMap(e -> e.units().stream()).filter(u -> u.length() > 9).toList();
  }
}
