package dev.ductus.documents;

import static dev.ductus.documents.Samples.LETTER;
import static dev.ductus.documents.Samples.edit;
import static dev.ductus.documents.Samples.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Byline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainProseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          *** START OF THE PROJECT GUTENBERG EBOOK A POST *** | *** END OF THE PROJECT GUTENBERG EBOOK A POST ***
          ***START OF THIS PROJECT GUTENBERG EBOOK A/LONG POST***//Produced by Pat/Test | End of Project Gutenberg's A Post//*** END OF THIS PROJECT GUTENBERG EBOOK ***
          *** START OF THE PROJECT GUTENBERG ETEXT//E-text prepared by Pat//Note: Project Gutenberg has a page. | End of the Project Gutenberg EBook of A Post
          ***START**THE SMALL PRINT!**/Terms./*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END* | End of The Project Gutenberg Etext of A Post
          *** START OF THE COPYRIGHTED PROJECT GUTENBERG EBOOK A POST *** | *** START: FULL LICENSE ***
          """)
  void anEbookIsReadWithoutItsWrapping(String start, String end) {
    String book =
        "A Post/Author: Sam Sample//%s///%s//%s//Keep these terms./"
            .formatted(start, Samples.wrapped(LETTER, 70, "").replace('\n', '/'), end);
    for (String lineEnd : new String[] {"\n", "\r\n"}) {
      DocumentFile file = read("a.txt", book.replace("/", lineEnd));
      assertThat(file.document().text()).isEqualTo(LETTER);
      assertThat(file.omissions()).map(Omission::kind).contains("e-book header", "e-book licence");
      assertThat(file.document().bylines()).map(Byline::text).containsExactly("Sam Sample");
      assertThat(edit(file, "miracles", "wonders").text())
          .isEqualTo(file.text().replace("miracles", "wonders"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"div", "pre"})
  void anEbookSavedAsAPageIsReadWithoutItsWrappingToo(String block) {
    String page =
        """
        <html><head><title>Project Gutenberg's A Post</title></head><body>
        <%1$s>Free to all.</%1$s><%1$s><b>Author</b>: Sam Sample</%1$s>
        <%1$s><span>*** START OF THE PROJECT GUTENBERG EBOOK A POST ***</span></%1$s>
        <p>Produced by Pat Test</p><h1>A Post</h1>
        <p>It came <span class="pagenum"><a id="p2">[Pg 2]</a></span>late.</p>
        <%1$s>*** END OF THE PROJECT GUTENBERG EBOOK A POST ***</%1$s><p>Terms &amp; so on.</p>
        """
            .formatted(block);
    DocumentFile file = read("a.html", page);
    assertThat(file.document().text()).isEqualTo("A Post\n\nIt came late.");
    assertThat(file.omissions())
        .map(Omission::kind)
        .contains("e-book header", "producer's credit", "e-book licence");
    assertThat(file.document().bylines()).map(Byline::text).containsExactly("Sam Sample");
    assertThat(edit(file, "late", "early").text()).isEqualTo(page.replace("late", "early"));
  }

  @Test
  void booksThatWereJoinedAreAllRead() {
    String book =
        """
        Head
        *** START OF THE PROJECT GUTENBERG EBOOK X ***
        %s
        *** END OF THE PROJECT GUTENBERG EBOOK X ***
        Terms
        """;
    assertThat(read("a.txt", book.formatted("One.") + book.formatted("Two.")).document().text())
        .isEqualTo("One.\n\nTwo.");
  }

  @Test
  void anEssayOnProjectGutenbergIsWhole() {
    String essay =
        "Project Gutenberg is old.\n\nThe start of the Project Gutenberg ebook was slow.";
    assertThat(read("a.txt", essay).document().text()).isEqualTo(essay);
  }

  @Test
  void wrappedLinesAreJoinedThoughSomeWereRunTogether() {
    String prose = LETTER.replace("\n\n", " ");
    String[] lines = Samples.wrapped(prose, 50, "").split("\n", -1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < lines.length; i++) {
      text.append(lines[i]).append(i % 4 == 2 ? " " : " \n      ");
    }
    assertThat(read("a.txt", text.toString()).document().text().strip()).isEqualTo(prose);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Van     Left at   Driver\nV-1     06:00     PT\nV-22    06:01     PT",
        "Item  Count  Bay\n----  -----  ---\nNuts  12     A\nRope  7      B",
        "Rope      7.50\nNuts    112.00",
        "Van\tLeft at\nV-1\t06:00",
        "| Van  | Left  |\n|------|-------|\n| V-1  | 06:00 |",
        "    call(a,  b);  // it's so"
      })
  void aTableIsNotRespaced(String table) {
    String text = "See this.  It is odd.\n\n" + table + "\n\nSo  it is.";
    assertThat(edit(read("a.txt", text), "\\h{2,}|\\t", " ").text())
        .isEqualTo("See this. It is odd.\n\n" + table + "\n\nSo it is.");
  }

  @Test
  void spacesThatLineUpByChanceMakeNoTable() {
    String text = "It rained.  We sat.  They left.\nIt snowed.  We ran.  They came.";
    assertThat(read("a.txt", text).document().locked()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "é",
        "Meet at the café",
        "See § 4",
        "It cost £5, then £6",
        "a\u00A0b",
        "Straße",
        "don’t"
      })
  void aShortTextIsReadInEitherCommonEncoding(String text) {
    assertThat(EncodedText.decode("a", text.getBytes(UTF_8)))
        .isEqualTo(new EncodedText(text, UTF_8, false));
    assertThat(EncodedText.decode("a", text.getBytes(EncodedText.WINDOWS)).text()).isEqualTo(text);
  }

  @Test
  void anEditThatTheEncodingCannotHoldIsSavedAsUtf8() {
    DocumentFile file = read("a.txt", "Café to Lodz".getBytes(EncodedText.WINDOWS));
    assertThat(edit(file, "Lodz", "Łódź").bytes()).isEqualTo("Café to Łódź".getBytes(UTF_8));
  }
}
