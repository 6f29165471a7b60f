package dev.ductus.documents;

import static dev.ductus.documents.Samples.docx;
import static dev.ductus.documents.Samples.paragraph;
import static dev.ductus.documents.Samples.read;
import static dev.ductus.documents.Samples.redact;
import static dev.ductus.documents.Samples.run;
import static dev.ductus.documents.Samples.styled;
import static dev.ductus.documents.Samples.unzip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Redactions cross locks, formatting and paragraphs, in place and in a clean copy. */
class RedactionWritingTest {
  private static final String[] BLANKS = {
    "Sam\\sSample",
    "[NAME 1]",
    "sam@example.org",
    "[CONTACT]",
    "555-0100",
    "[CONTACT]",
    "Yours,\\s+Sam$",
    "",
    "\u200B",
    ""
  };

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '"',
      textBlock =
          """
          **Sam** Sample came.            = [NAME 1] came.
          **Sam Sample** came.            = **[NAME 1]** came.
          *Dear Sam* Sample came.         = *Dear* [NAME 1] came.
          Sam ~~Sample came~~ by.         = [NAME 1] ~~came~~ by.
          ***Sam*** **Sample** came.      = [NAME 1] came.
          Ask [Sam Sample](/sam) now.     = Ask [NAME 1] now.
          Ask <sam@example.org> now.      = Ask [CONTACT] now.
          Ask `sam@example.org` now.      = Ask `[CONTACT]` now.
          Ask `Sam` Sample now.           = Ask [NAME 1] now.
          > Ask Sam¶> Sample now.         = > Ask [NAME 1] now.
          Ask Sam¶Sample now.             = Ask [NAME 1] now.
          A `co\u200Bde` a&#8203;b.       = A `code` ab.
          Done.¶¶Yours,¶¶*Sam*            = Done.
          Done.¶¶> Yours,\\¶> Sam         = Done.
          Done.¶¶- Yours,¶- Sam           = Done.
          """)
  void markdown(String before, String after) {
    DocumentFile file = read("a.md", before.replace('¶', '\n') + "\n");
    Rewrite rewrite = redact(file, BLANKS);
    assertThat(rewrite.text()).isEqualTo(after + "\n");
    assertThat(rewrite.warnings()).isEmpty();
    assertThat(Samples.replayed(file, rewrite)).isEqualTo(rewrite.text());
    assertThat(redact(file.scrubbed(), BLANKS).text()).isEqualTo(after + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "Sam Sample(boss) came. = [NAME 1](boss) came.",
        "At WORKS\\Sam Sample. = At WORKS\\[NAME 1].",
        "Sam Sample: yes = [NAME 1]: yes",
        "Sam Sample came.¶¶[name 1]: /a = [NAME 1] came.",
        "Wow!Sam Sample[^a] came.¶¶[^a]: So. = Wow![NAME 1] came.¶¶So."
      })
  void aPlaceholderNeverBecomesALink(String before, String prose) {
    DocumentFile file = read("a.md", before.replace('¶', '\n'));
    for (DocumentFile form : List.of(file, file.scrubbed())) {
      assertThat(read("b.md", redact(form, BLANKS).bytes()).document().text())
          .isEqualTo(prose.replace('¶', '\n'));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <p><b>Sam</b> Sample came.</p>                            | <p>[NAME 1] came.</p>
          <p>Ask <a href=mailto:x>sam&#64;example.org</a>.</p>      | <p>Ask [CONTACT].</p>
          <p>A <code>co&ZeroWidthSpace;de</code>.</p>               | <p>A <code>code</code>.</p>
          <p>Done.</p><p>Yours,</p><div><p><i>Sam</i></p></div>     | <p>Done.</p>
          <p>Done.<br>Yours,<br>Sam</p>                             | <p>Done.</p>
          """)
  void html(String before, String after) {
    DocumentFile file = read("a.html", before);
    assertThat(redact(file, BLANKS).text()).isEqualTo(after);
    assertThat(redact(file.scrubbed(), BLANKS).text()).contains("<body>\n" + after + "\n</body>");
  }

  @Test
  void theSameSentencesAreBlankedAlikeInEveryFormat() throws IOException {
    String body =
        paragraph(
                "",
                run("<w:b/>", "Sam"),
                run(" Sample is at "),
                "<w:hyperlink r:id='a'>" + run("sam@example.org") + "</w:hyperlink>",
                run("."))
            + paragraph(
                "<w:pStyle w:val='Quote'/>",
                "<w:r><w:t>Ring 555</w:t><w:noBreakHyphen/><w:t>0100.</w:t></w:r>")
            + styled("Closing", "Yours,")
            + paragraph("", run("<w:i/>", "Sam"));
    String links = Samples.relationships("a", "mailto:sam@example.org");
    List<DocumentFile> files =
        List.of(
            read("a.txt", "Sam Sample is at sam@example.org.\n\nRing 555-0100.\n\nYours,\n\nSam"),
            read(
                "a.md",
                "**Sam** Sample is at <sam@example.org>.\n\n> Ring `555-0100`.\n\nYours,\n\n_Sam_"),
            read(
                "a.html",
                "<p><b>Sam</b> Sample is at <a href='mailto:sam@example.org'>sam@example.org</a>."
                    + "<blockquote>Ring 555-0100.</blockquote><p>Yours,<p><i>Sam</i>"),
            read("a.docx", docx(body, "word/_rels/document.xml.rels", links)));
    for (DocumentFile file : files) {
      for (DocumentFile form : List.of(file, file.scrubbed())) {
        Rewrite rewrite = redact(form, BLANKS);
        DocumentFile saved = read(file.name(), rewrite.bytes());
        assertThat(saved.document().text())
            .isEqualTo("[NAME 1] is at [CONTACT].\n\nRing [CONTACT].");
        assertThat(Samples.replayed(form, rewrite)).isEqualTo(rewrite.text());
        if (file.format() == Format.DOCX) {
          assertThat(unzip(rewrite.bytes()).toString()).doesNotContain("sam@", "<w:i/>");
          assertThat(unzip(rewrite.bytes()).get("word/document.xml").split("<w:p>", -1)).hasSize(3);
        }
      }
    }
  }

  @Test
  void aDeletedLineOfPlainTextLeavesNoGap() {
    assertThat(redact(read("a.txt", "A\r\n\r\nX\r\nB\r\nX\r\n\r\nX\r\n"), "X", "").text())
        .isEqualTo("A\r\n\r\nB\r\n");
    assertThat(redact(read("a.txt", "X\n\nX\n\nA X B"), "X", "").text()).isEqualTo("A  B");
  }
}
