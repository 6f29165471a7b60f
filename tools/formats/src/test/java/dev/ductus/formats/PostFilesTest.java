package dev.ductus.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostFilesTest {
  @TempDir Path folder;

  @Test
  void readsEveryFormatInAFolder() throws IOException {
    Files.writeString(folder.resolve("a.csv"), "\uFEFFtext,author\r\n\"one,\ntwo\",ann\r\n");
    try (var out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("b.jsonl.gz")))) {
      out.write(
          "\n{\"author\":7,\"thread\":\"t\",\"domain\":\"d\",\"text\":\"é\"}".getBytes(UTF_8));
    }
    Files.writeString(folder.resolve("c.tsv"), "author\tthread\ttext\nbob\tu\tthree\n");
    Files.writeString(folder.resolve("README.md"), "Not posts.");
    assertThat(PostFiles.read(folder))
        .containsExactly(
            new Post("ann", "", "", "one,\ntwo"),
            new Post("7", "t", "d", "é"),
            new Post("bob", "u", "", "three"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          a.jsonl # {"text": "secret"} # line 1: has no 'author'
          a.jsonl # {"author": "a", "text": secret} # line 1: is not one whole JSON object
          a.csv # text,author/secret # line 2: has no 'author'
          a.csv # author,text/ann,top,secret # line 2: has more fields than the header
          a.csv # author,text/ann,"secret # does not end properly
          a.csv # author,text # holds no posts
          a.jsonl.gz # secret # a.jsonl.gz
          """)
  void namesTheFaultAndNeverTheText(String name, String content, String message)
      throws IOException {
    Path file = Files.writeString(folder.resolve(name), content.replace('/', '\n'));
    assertThatThrownBy(() -> PostFiles.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(name, message)
        .hasMessageNotContaining("secret");
  }
}
