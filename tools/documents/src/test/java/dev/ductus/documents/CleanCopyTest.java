package dev.ductus.documents;

import static dev.ductus.documents.Samples.docx;
import static dev.ductus.documents.Samples.edit;
import static dev.ductus.documents.Samples.paragraph;
import static dev.ductus.documents.Samples.part;
import static dev.ductus.documents.Samples.read;
import static dev.ductus.documents.Samples.redact;
import static dev.ductus.documents.Samples.run;
import static dev.ductus.documents.Samples.style;
import static dev.ductus.documents.Samples.styled;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.BadInputException;
import dev.ductus.Change;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A clean copy keeps the prose and the allowed structure. */
class CleanCopyTest {
  private static final String EVERY_STRUCTURE =
      """
      # Report

      It was **very *plainly* so**, ~~not~~ `x_1`, H<sub>2</sub>O.[^1]\s\s
      A second line.

      ## Findings

      1. One
         - Inner
           1. Innermost
         - Again
      2. Two

      > Quoted.

      3. Three

      | Who | What |
      | --- | --- |
      |  | a \\| b |

      [^1]: A *note*.

          Its second paragraph.
      """;

  private static CleanCopy copyOf(Format format, byte[] bytes) {
    ReadContext source = new ReadContext("a", Map.of());
    return new CleanCopy(
        format == Format.DOCX
            ? DocxProse.read(source, bytes)
            : ProseReaders.readText(source, format, new String(bytes, UTF_8)),
        List.of());
  }

  private static AlignedOutput unaligned() {
    return new AlignedOutput(
        "", new ProseBuilder(new ReadContext("a", Map.of())).build(), List.of());
  }

  /** Shows the structure of any file. */
  private static String asMarkdown(Format format, byte[] bytes) {
    return MarkdownWriter.write(copyOf(format, bytes), unaligned()).text();
  }

  @Test
  void everyStructureSurvivesEveryWriterAndItsReader() {
    CleanCopy copy = copyOf(Format.MARKDOWN, EVERY_STRUCTURE.getBytes(UTF_8));
    byte[] page = HtmlWriter.write(copy, unaligned()).text().getBytes(UTF_8);
    assertThat(MarkdownWriter.write(copy, unaligned()).text()).isEqualTo(EVERY_STRUCTURE);
    assertThat(asMarkdown(Format.HTML, page)).isEqualTo(EVERY_STRUCTURE);
    assertThat(asMarkdown(Format.DOCX, DocxWriter.write(copy)).replace("3. Three", "1. Three"))
        .isEqualTo(EVERY_STRUCTURE.replace("3. Three", "1. Three"));
  }

  @Test
  void theWritersOwnSpellingOfMarkdownGoes() {
    String own =
        """
        Title {#mine}
        =====

        + __a__
        + _b_[^sam]

        ***

        [^sam]: Note.

        4471) c
        4471) $c<d_{1} \\\\ \\{e\\}$
        """
            .replace("\n", "\r\n");
    assertThat(edit(read("a.md", own).scrubbed()).text())
        .isEqualTo(
            "# Title\n\n- **a**\n- *b*[^1]\n\n1. c\n2. $c<d_{1} \\\\ \\{e\\}$\n\n[^1]: Note.\n");
  }

  @Test
  void wordsListsAndHeadingsAreKnownByTheirStyles() {
    String styles =
        style("Titre2", "heading 2", "")
            + style("Mine", "Mine", "<w:basedOn w:val='Titre2'/>")
            + style("Puce", "List Bullet", "<w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr>")
            + style("Fort", "Strong", "<w:rPr><w:b/></w:rPr>");
    String numbering =
        "<w:abstractNum w:abstractNumId='7'><w:lvl w:ilvl='0'><w:numFmt"
            + " w:val='upperRoman'/></w:lvl></w:abstractNum><w:num w:numId='2'><w:abstractNumId"
            + " w:val='7'/></w:num>";
    String numbered = "<w:numPr><w:numId w:val='2'/></w:numPr>";
    String cell = "<w:tc><w:tcPr><w:gridSpan w:val='%d'/></w:tcPr>%s</w:tc>";
    String body =
        styled("Mine", "Head")
            + styled("Puce", "Dot")
            + paragraph(numbered, run("First"))
            + paragraph("", run("<w:rStyle w:val='Fort'/>", "Between "))
            + paragraph(numbered, run("Second"))
            + "<w:tbl><w:tr>%s%s</w:tr><w:tr>%s</w:tr></w:tbl>"
                .formatted(
                    cell.formatted(2, styled("", "a")),
                    cell.formatted(1, styled("", "b")),
                    cell.formatted(1, styled("", "c")).repeat(3));
    byte[] file =
        docx(
            body,
            "word/styles.xml",
            part("styles", styles),
            "word/numbering.xml",
            part("numbering", numbering));
    assertThat(asMarkdown(Format.DOCX, edit(read("a.docx", file).scrubbed()).bytes()))
        .isEqualTo(
            """
            ## Head

            - Dot

            1. First

            **Between**

            2. Second

            |  |  |  |
            | --- | --- | --- |
            | a |  | b |
            | c | c | c |
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<a href='#fn1' id=fnref1><sup>1</sup></a></p><ol><li id=fn1><p>Note.<a"
            + " href='#fnref1'>↩</a></ol>",
        "<a href='#_ftn1' name=_ftnref1>[1]</a></p><div id=ftn1><p><a href='#_ftnref1'"
            + " name=_ftn1>[1]</a> Note.",
        "<sup id='fnref:a'><a href='#fn:a'>1</a></sup></p><footer><li id='fn:a'>Note. <a"
            + " href='#fnref:a'>↩</a>"
      })
  void aPagesNotesAreNotes(String rest) {
    assertThat(asMarkdown(Format.HTML, ("<p>Claim." + rest).getBytes(UTF_8)))
        .isEqualTo("Claim.[^1]\n\n[^1]: Note.\n");
  }

  @Test
  void cellsKeepTheirColumnsPastSpans() {
    String page = "<table><tr><th>a<th>b<th>c<tr><td rowspan=2>d<td colspan=2>e<tr><td>f<td>g";
    assertThat(asMarkdown(Format.HTML, page.getBytes(UTF_8)))
        .endsWith("| d | e |  |\n|  | f | g |\n");
  }

  @Test
  void aNoteMayCiteAnother() {
    String text = "A[^1].\n\n[^1]: See[^2].\n\n[^2]: This.\n";
    assertThat(edit(read("a.md", text).scrubbed()).text()).isEqualTo(text);
  }

  @Test
  void aNoteThatIsDeletedTakesItsReferenceAlong() {
    DocumentFile file = read("a.md", "A[^x] b[^y].\n\n[^x]: Sam\n\n[^y]: Kept.\n").scrubbed();
    assertThat(redact(file, "Sam", "").text()).isEqualTo("A b[^1].\n\n[^1]: Kept.\n");
  }

  @Test
  void aPlainTextKeepsItsLinesAndLosesWhatIsNotProse() {
    String prose =
        "We went down to the harbour in order\r\nto see the boats come in from the\r\nsea.\r\n";
    String book =
        "A header\r\n\r\n*** START OF THE PROJECT GUTENBERG EBOOK BOATS ***\r\n\r\n"
            + prose
            + "\r\n*** END OF THE PROJECT GUTENBERG EBOOK BOATS ***\r\n\r\nA licence\r\n";
    DocumentFile file = read("a.txt", book).scrubbed();
    Rewrite rewrite = edit(file, "boats", "ships");
    assertThat(rewrite.text()).isEqualTo(prose.replace("boats", "ships"));
    assertThat(Samples.replayed(file, rewrite)).isEqualTo(rewrite.text());
    assertThat(edit(read("a.txt", book)).text()).isEqualTo(book);
  }

  @Test
  void aFormatWithNoWriterBecomesPlainText() {
    DocumentFile source = read("a.tex", "% Sam\nWe \\emph{do} agree.\\label{sam}\n\nSo be it.\n");
    DocumentFile file = source.scrubbed();
    Rewrite rewrite = edit(file, "agree", "agree 100%");
    assertThat(file.format()).isEqualTo(Format.TEXT);
    assertThat(rewrite.bytes()).asString(UTF_8).isEqualTo("We do agree 100%.\n\nSo be it.\n");
    assertThat(Samples.replayed(file, rewrite)).isEqualTo(rewrite.text());
    assertThat(edit(source, "agree", "agree 100%").text()).contains("agree 100\\%.\\label");
  }

  @Test
  void itIsAlwaysUtf8() {
    DocumentFile file = read("a.html", "<meta charset=latin1><p>Café".getBytes(ISO_8859_1));
    assertThat(new String(edit(file.scrubbed()).bytes(), UTF_8)).contains("utf-8", "<p>Café</p>");
  }

  @Test
  void changesTellEditsFromMarkup() {
    DocumentFile file = read("a.md", "We _don't_ know, so [ask](u) but don't wait.\n").scrubbed();
    Rewrite rewrite = edit(file, "don't(?= wait)", "do not");
    assertThat(rewrite.changes())
        .map(change -> change.source().of(file.text()) + " " + change.reasons().get(0).rule())
        .containsExactly(
            "_ clean-copy", "_ clean-copy", "[ clean-copy", "](u) clean-copy", "don't test");
    assertThat(rewrite.changes()).map(Change::reasons).allMatch(reasons -> reasons.size() == 1);
  }

  @Property(tries = 1000, seed = "5")
  void anyMarkupReadsBackAsItsProseAndItsChangesReplay(@ForAll long seed) {
    Random random = new Random(seed);
    String[] bits =
        ("word¦word¦Sam¦ ¦ ¦\n"
                + "¦\n\n"
                + "¦  \n"
                + "¦*¦**¦_¦`¦[¦]¦](u)¦(¦!¦\\¦\\*¦&amp;¦&lt;¦&#35;¦🙂¦<b>¦</b>¦<i>¦</i>¦<code>¦<a"
                + " href=u>¦</a>¦<p>¦<li>¦<ul>¦<br>¦<table>¦<td>¦> ¦- ¦1. ¦# ¦---¦~~¦:¦.¦|¦\t")
            .split("¦", -1);
    StringBuilder text = new StringBuilder("word");
    random.ints(25, 0, bits.length).forEach(i -> text.append(bits[i]));
    for (String name : List.of("a.md", "a.html")) {
      DocumentFile file = read(name, text.toString());
      try {
        file.document();
      } catch (BadInputException e) {
        continue;
      }
      String[] blanks = {"Sam(?:\\s+word)?", random.nextBoolean() ? "[NAME]" : "x"};
      Rewrite copy = redact(file.scrubbed(), blanks);
      assertThat(Samples.replayed(file, copy)).isEqualTo(copy.text());
      assertThat(read(name, copy.bytes()).document().text())
          .as("%s%n%s", text, copy.text())
          .isEqualToIgnoringWhitespace(file.document().text().replaceAll(blanks[0], blanks[1]));
      try {
        Rewrite inPlace = redact(file, blanks);
        assertThat(Samples.replayed(file, inPlace)).isEqualTo(inPlace.text());
      } catch (BadInputException e) {
        assertThat(e).hasMessageContaining("in place");
      }
    }
  }
}
