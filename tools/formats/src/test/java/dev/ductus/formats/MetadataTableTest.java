package dev.ductus.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetadataTableTest {
  private static final TextCollection.Text TEXT =
      new TextCollection.Text("old/one.txt", "one", "", Optional.of(Path.of("old/one.txt")), "");

  @TempDir Path folder;

  private MetadataTable table(String content) throws IOException {
    return new MetadataTable(Files.writeString(folder.resolve("facts.csv"), content));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file,genre\none.txt,verse\n",
        "id\tgenre\none\tverse\n",
        "\uFEFFMy texts;\r\n\r\nGenre;File name\r\nverse;.\\old\\one.txt\r\n",
        "file,genre\nnew/one.txt,prose\nold/one.txt,verse\n"
      })
  void findsATextAsPeopleNameIt(String content) throws IOException {
    MetadataTable table = table(content);
    assertThat(table.cell(TEXT, table.usualColumn())).hasValue("verse");
    assertThat(table.column("GENRE")).isEqualTo(table.usualColumn());
  }

  @Test
  void refusesWhatIsInDoubt() {
    assertThatThrownBy(() -> table("file,genre\none,verse\none,prose\n"))
        .hasMessageContaining("lines 2 and 3 name the same text");
    assertThatThrownBy(() -> table("file,genre\none,verse\n").column("year"))
        .hasMessageContaining("has no column 'year', only file, genre");
  }
}
