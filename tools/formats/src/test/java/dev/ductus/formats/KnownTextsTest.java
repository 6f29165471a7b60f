package dev.ductus.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Byline;
import dev.ductus.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownTextsTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('¶', '\n'));
  }

  private List<Document> read(Path... paths) {
    return KnownTexts.read(List.of(paths), Inputs.standard(warnings::add)).documents();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          p.jsonl # {"author": "ann", "text": "A, b"}¶{"author": "ann", "text": "C d"}
          p.jsonl # {"id": 1, "Text": "A, b"}¶{"id": 2, "Text": "C d"}
          p.json # ["A, b", "C d"]
          p.csv # Date,Text¶May,"A, b"¶June,C d
          p.csv # ann;A, b¶ann;C d
          """)
  void aTableGivesADocumentForEachRow(String name, String table) throws IOException {
    assertThat(read(write(name, table))).map(Document::text).containsExactly("A, b", "C d");
    assertThat(read(folder)).hasSize(2);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aTableOfSeveralAuthorsIsNotOneWriters() throws IOException {
    Path table = write("p.csv", "author,text¶ann,A b¶bob,C d");
    assertThatThrownBy(() -> read(table)).hasMessageContaining("texts by 2 authors");
    assertThat(KnownTexts.read(List.of(table), warnings::add).documents()).hasSize(2);
  }

  @Test
  void everyFileThatIsPassedOverIsNamed() throws IOException {
    write("a.txt", "Mine.");
    for (String name : List.of(".b.txt", "c.json", "d.csv")) {
      write(name, "{\"size\": 3}");
    }
    write("e.txt", "");
    assertThat(read(folder)).hasSize(1);
    assertThat(String.join("\n", warnings)).contains(".b.txt", "c.json", "d.csv", "e.txt");
  }

  @Test
  void aFolderOfMailGivesItsWritersBylinesAndNoOneElses() throws IOException {
    write("1.eml", "From: Sam Sample <ss7@example.org>¶¶One.¶¶Regards,¶Sam¶Staff no. 40417");
    write("2.eml", "From: \"Sample, Sam\" <owl@example.net>¶¶Two.");
    Path reply = write("3.eml", "From: Pat Test <pat@example.org>¶¶Three.");
    assertThat(read(folder))
        .flatMap(Document::bylines)
        .map(Byline::text)
        .containsExactly(
            "Sam Sample <ss7@example.org>",
            "Regards,\nSam\nStaff no. 40417",
            "Sample, Sam <owl@example.net>");
    assertThat(warnings).anyMatch(warning -> warning.contains("3.eml: is not from the sender"));
    assertThat(read(folder, reply)).hasSize(3);
  }
}
