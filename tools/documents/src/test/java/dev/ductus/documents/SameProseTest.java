package dev.ductus.documents;

import static dev.ductus.documents.Samples.LETTER;
import static dev.ductus.documents.Samples.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SameProseTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "UTF-16BE,false",
    "UTF-32LE,true",
    "windows-1252,false"
  })
  void plainTextInAnyEncodingLineEndAndWidth(String charset, boolean mark) {
    for (String end : new String[] {"\n", "\r\n", "\r"}) {
      for (String laidOut :
          new String[] {
            LETTER, Samples.wrapped(LETTER, 72, ""), Samples.wrapped(LETTER, 45, "  ")
          }) {
        byte[] bytes =
            ((mark ? "\uFEFF" : "") + laidOut.replace("\n", end))
                .getBytes(Charset.forName(charset));
        DocumentFile file = read("letter.txt", bytes);
        assertThat(file.document().text()).isEqualTo(LETTER);
        assertThat(file.rewrite(file.document()).bytes()).isEqualTo(bytes);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"letter.docx", "letter.odt", "letter.pdf"})
  void officeFilesWhateverTheirName(String name) {
    DocumentFile file = read("standard input", Samples.stored(name));
    assertThat(file.document().text()).isEqualTo(LETTER);
    assertThat(file.format()).isEqualTo(Format.ofName(name).orElseThrow());
  }

  @Test
  void markdown() {
    String body =
        Samples.wrapped(LETTER, 60, "")
            .replace("miracles", "*miracles*")
            .replace("postman", "[postman](https://example.org/post)")
            .replace("£", "&pound;");
    DocumentFile file = read("a.md", "---\ntitle: A letter\n---\n" + body + "\n```\nx = 1\n```\n");
    assertThat(file.document().text()).isEqualTo(LETTER);
    assertThat(file.omissions())
        .map(Omission::kind)
        .containsExactly("front matter", "link target", "code block");
  }

  @Test
  void html() {
    String body =
        Samples.wrapped(LETTER, 60, "    ")
            .replace("\n\n", "</p>\n<p>")
            .replace("miracles", "<b>mir</b>acles")
            .replace("’", "&rsquo;");
    String page =
        "<!DOCTYPE html><meta charset=latin1><title>T</title><nav>Home</nav><p>%s<script>x</script>"
            .formatted(body);
    assertThat(read("page", page.getBytes(EncodedText.WINDOWS)).document().text())
        .isEqualTo(LETTER);
    assertThat(read("a.html", "<pre>" + LETTER + "</pre>").document().text()).isEqualTo(LETTER);
  }

  @Test
  void mail() {
    String body = Samples.wrapped(LETTER, 70, "") + "\n-- \nA resident\n";
    String message =
        "From: a@example.org\r\nMIME-Version: 1.0\r\nContent-Type: text/plain; charset=utf-8\r\n"
            + "Content-Transfer-Encoding: base64\r\n\r\n"
            + Base64.getMimeEncoder().encodeToString(body.getBytes(UTF_8));
    assertThat(read("message", message).document().text()).isEqualTo(LETTER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        This sentence stands on a line of its own.
        So does this one, which is just as long.
        And a third one ends the little sample.\
        """,
        """
        Things to bring to the meeting on Monday
        - a list of all the broken street lamps
        - the petition and its many signatures\
        """,
        "> a quoted line that is long enough to wrap\n> and goes on below with its own marker",
        "```\nint first = compute(alpha, beta) + gamma\nint second = compute(gamma, delta)\n```",
        "milk\neggs\nbread"
      })
  void linesThatAWriterEndedStay(String text) {
    assertThat(read("a.txt", text).document().text()).isEqualTo(text);
  }
}
