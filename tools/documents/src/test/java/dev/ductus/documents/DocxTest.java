package dev.ductus.documents;

import static dev.ductus.documents.Samples.FIELD_END;
import static dev.ductus.documents.Samples.bylines;
import static dev.ductus.documents.Samples.docx;
import static dev.ductus.documents.Samples.edit;
import static dev.ductus.documents.Samples.field;
import static dev.ductus.documents.Samples.omitted;
import static dev.ductus.documents.Samples.paragraph;
import static dev.ductus.documents.Samples.part;
import static dev.ductus.documents.Samples.read;
import static dev.ductus.documents.Samples.relationships;
import static dev.ductus.documents.Samples.run;
import static dev.ductus.documents.Samples.style;
import static dev.ductus.documents.Samples.styled;
import static dev.ductus.documents.Samples.unzip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Byline.Origin;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DocxTest {
  @Test
  void aScrubbedFileNamesNobodyAndSaysWhatWent() throws IOException {
    byte[] original = Samples.stored("letter.docx");
    assertThat(unzip(original).toString()).contains("First Writer", "Second Reader", "wretched");
    DocumentFile clean = read("letter.docx", original).scrubbed();
    byte[] saved = edit(clean, "don't", "do not").bytes();

    Map<String, String> parts = unzip(saved);
    assertThat(parts.toString())
        .doesNotContain("First Writer", "Second Reader", "wretched", "Too sharp", "docProps")
        .doesNotContain("comments.xml", "commentReference")
        .doesNotContain("Letter to the council")
        .contains("<w:i/>");
    assertThat(read("b.docx", saved).document().text())
        .isEqualTo(Samples.LETTER.replace("don't", "do not"));
    assertThat(String.join("\n", clean.warnings()))
        .contains("document property", "comment (1)", "tracked deletion", "header (1)")
        .doesNotContain("First Writer");
  }

  @Test
  void withoutScrubbingCommentsStayAndNoEditMeansTheSameBytes() throws IOException {
    byte[] original = Samples.stored("letter.docx");
    DocumentFile file = read("letter.docx", original);
    assertThat(edit(file).bytes()).isEqualTo(original);
    assertThat(unzip(edit(file, "don't", "do not").bytes()).toString()).contains("Too sharp");
  }

  @Test
  void anEditSpansRunsOfOneFormatButNotOfTwoAndLeavesLinksAlone() {
    DocumentFile file =
        read(
            "a.docx",
            docx(
                "<w:p>"
                    + run("I do n")
                    + run("<w:lang w:val='en-GB'/>", "ot and do ")
                    + run("<w:b/>", "not")
                    + run(" or ")
                    + "<w:hyperlink>"
                    + run("do not")
                    + "</w:hyperlink></w:p>"));
    assertThat(read("b.docx", edit(file, "do not", "don't").bytes()).document().text())
        .isEqualTo("I don't and do not or do not");
  }

  @Test
  void aTextBoxIsReadOnceAndKeepsNoOldCopy() throws IOException {
    String box = "<w:txbxContent><w:p>" + run("Boxed whilst.") + "</w:p></w:txbxContent>";
    DocumentFile file =
        read(
            "a.docx",
            docx(
                "<w:p>%s<w:r><mc:AlternateContent><mc:Choice>%s</mc:Choice><mc:Fallback>%s</mc:Fallback></mc:AlternateContent></w:r>%s</w:p>"
                    .formatted(run("Before "), box, box, run("after."))));
    assertThat(file.document().text()).isEqualTo("Before after.\n\nBoxed whilst.");
    assertThat(unzip(edit(file, "whilst", "while").bytes()).toString()).doesNotContain("whilst");
  }

  @Test
  void everyKindOfTrackedChangeHiddenTextAndAuthorFieldGoes() throws IOException {
    String by = " w:author='Secret'";
    String body =
        "<w:p w:rsidR='00AB'><w:pPr><w:rPr><w:del"
            + by
            + "/></w:rPr></w:pPr>"
            + run("One ")
            + "</w:p>"
            + "<w:p><w:pPr><w:pPrChange"
            + by
            + "/></w:pPr><w:ins"
            + by
            + ">"
            + run("two")
            + "</w:ins>"
            + "<w:moveFromRangeStart"
            + by
            + "/><w:moveFrom"
            + by
            + ">"
            + run("Secret")
            + "</w:moveFrom>"
            + run("<w:vanish/>", "Secret")
            + "<w:r><w:fldChar w:fldCharType='begin'/><w:instrText> AUTHOR </w:instrText><w:fldChar"
            + " w:fldCharType='separate'/><w:t>Secret</w:t><w:fldChar w:fldCharType='end'/></w:r>"
            + run(".")
            + "</w:p>"
            + "<w:tbl><w:tr><w:trPr><w:del"
            + by
            + "/></w:trPr><w:tc><w:p>"
            + run("Secret")
            + "</w:p></w:tc></w:tr></w:tbl>";
    DocumentFile clean = read("a.docx", docx(body)).scrubbed();
    assertThat(clean.document().text()).isEqualTo("One two.");
    assertThat(unzip(edit(clean).bytes()).toString()).doesNotContain("Secret", "rsid");
  }

  @Test
  void stylesGoByNameAndByWhatTheyAreBasedOn() {
    String styles =
        style("Cita", "Quote", "")
            + style("Mine", "Mine", "<w:basedOn w:val='Cita'/>")
            + style("Off", "Off", "<w:rPr><w:vanish/></w:rPr>")
            + style("Aside", "Aside", "<w:basedOn w:val='Off'/>")
            + style("Ring", "Ring", "<w:basedOn w:val='Ring'/>")
            + style("TDC1", "toc 1", "");
    String body =
        styled("TDC1", "Contents")
            + styled("Mine", "They do not.")
            + styled("Aside", "Unseen one")
            + paragraph("", run("<w:rStyle w:val='Aside'/>", "Unseen two"))
            + paragraph("", run("<w:color w:val='FFFFFF'/>", "Unseen three"))
            + paragraph("<w:pStyle w:val='Aside'/>", run("<w:vanish w:val='0'/>", "Seen."))
            + styled("Ring", "We do not.");
    DocumentFile file = read("a.docx", docx(body, "word/styles.xml", part("styles", styles)));
    assertThat(edit(file, "do not", "don't").text())
        .isEqualTo("They do not.\n\nSeen.\n\nWe don't.");
    assertThat(omitted(file, "hidden text")).hasSize(3);
  }

  @Test
  void aFieldSpansParagraphsOnlyIfItEnds() {
    String body =
        paragraph("", field("ADDIN EN.REFLIST"), run("Sample, A. We do not."))
            + paragraph("", run("Sample, B. You do not."), FIELD_END)
            + paragraph("", field("INCLUDETEXT x"), run("A do not."))
            + paragraph("", run("B do not."), FIELD_END)
            + paragraph("", field("TOC"), run("Never ended"))
            + paragraph("", run("C do not."));
    DocumentFile file = read("a.docx", docx(body));
    assertThat(edit(file, "do not", "don't").text())
        .isEqualTo("A do not.\n\nB do not.\n\nC don't.");
    assertThat(omitted(file, "bibliography"))
        .containsExactly("Sample, A. We do not.\nSample, B. You do not.");
  }

  @Test
  void symbolsEquationsRubyAndPlaceholdersAreAsWordShowsThem() {
    String equation =
        "<m:oMath><m:f><m:num>%s</m:num><m:den><m:sSup><m:e>%s</m:e><m:sup>%s</m:sup></m:sSup>"
                .formatted(maths("a+b"), maths("x"), maths("2"))
            + "</m:den></m:f></m:oMath>";
    String body =
        paragraph(
                "",
                run("Angle "),
                "<w:r><w:sym w:font='Symbol' w:char='F061'/></w:r>",
                run(" is "),
                equation,
                "<w:r><w:sym w:font='Wingdings' w:char='F0FC'/><w:sym w:font='Webdings'"
                    + " w:char='F021'/></w:r>",
                "<w:r><w:ruby><w:rt>%s</w:rt><w:rubyBase>%s</w:rubyBase></w:ruby></w:r>"
                    .formatted(run("above"), run(" base")))
            + "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>%s</w:sdtContent></w:sdt>"
                .formatted(paragraph("", run("Choose an item.")));
    DocumentFile file = read("a.docx", docx(body));
    assertThat(file.document().text()).isEqualTo("Angle α is (a+b)/(x^2)✓ base");
    assertThat(file.omissions())
        .map(Omission::kind)
        .containsExactly("symbol", "ruby", "placeholder");
  }

  @Test
  void aCellsPromptIsNoProseAndADamagedPropertyIsNoRefusal() {
    String prompt =
        "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><w:tc>%s</w:tc></w:sdtContent></w:sdt>"
            .formatted(styled("", "Enter a date."));
    String body =
        "<w:tbl><w:tr><w:tc>" + styled("", "Date") + "</w:tc>" + prompt + "</w:tr></w:tbl>";
    String custom = "<all><property name='_AuthorEmail'><v>sam@example.org</v></property></all>";
    DocumentFile file =
        read("a.docx", docx(body, "docProps/app.xml", "<", "docProps/custom.xml", custom));
    assertThat(file.document().text()).isEqualTo("Date");
    assertThat(omitted(file, "damaged part")).containsExactly("docProps/app.xml");
    assertThat(bylines(file, Origin.AUTHOR_FIELD)).containsExactly("sam@example.org");
  }

  private static String maths(String text) {
    return "<m:r><m:t>" + text + "</m:t></m:r>";
  }

  @Test
  void allThatIsLeftOutIsListedAndTheWriterIsNoted() {
    String body =
        paragraph(
                "",
                "<w:hyperlink r:id='a' w:tooltip='Tip'>" + run("Write") + "</w:hyperlink>",
                field("HYPERLINK \"tel:5550100\"") + run(" or ring") + FIELD_END,
                field("INCLUDEPICTURE \"D:\\\\Users\\\\ssample\\\\a.png\"") + FIELD_END,
                "<w:r><w:drawing><docPr descr='Sam at work'/><blip r:embed='b'/></w:drawing></w:r>")
            + "<w:altChunk r:id='c'/>";
    byte[] bytes =
        docx(
            body,
            "word/_rels/document.xml.rels",
            relationships("a", "mailto:sam@example.org", "b", "media/1.png", "c", "more.html"),
            "word/more.html",
            "<p>Merged in</p>",
            "word/header2.xml",
            part("hdr", paragraph("", run("Sam Sample"), "<w:r><w:tab/></w:r>", run("No. 12"))),
            "word/footnotes.xml",
            part(
                "footnotes",
                "<w:footnote w:id='4'>" + paragraph("", run("Lost")) + "</w:footnote>"),
            "word/diagrams/data1.xml",
            "<model><p><t>Chain</t></p></model>",
            "word/glossary/document.xml",
            part("glossaryDocument", paragraph("", run("Block"))),
            "word/_rels/settings.xml.rels",
            relationships("t", "file:///C:\\Users\\sam.s\\Templates\\a.dotx"),
            "docProps/core.xml",
            "<core><creator>Sam Sample</creator><lastModifiedBy>User</lastModifiedBy></core>");
    DocumentFile file = read("a.docx", bytes).scrubbed();
    assertThat(file.document().text()).isEqualTo("Write or ring");
    assertThat(file.omissions())
        .contains(
            new Omission("link target", "mailto:sam@example.org\nTip"),
            new Omission("link target", "tel:5550100"),
            new Omission("picture", "Sam at work\nmedia/1.png"),
            new Omission("embedded document", "Merged in"),
            new Omission("unused note", "Lost"),
            new Omission("SmartArt", "Chain"),
            new Omission("glossary", "Block"));
    assertThat(bylines(file, Origin.AUTHOR_FIELD))
        .containsExactly("ssample", "sam.s", "Sam Sample");
    assertThat(bylines(file, Origin.MARGIN)).containsExactly("Sam Sample\tNo. 12");
    assertThat(file.warnings())
        .singleElement()
        .asString()
        .contains("link target (2)")
        .doesNotContain("Sam");
  }

  @Test
  void aSmallFileThatUnpacksToMillionsOfElementsIsRefusedBeforeItIsParsed() {
    // Its XML is not well-formed, which only the parser would find.
    byte[] bytes = docx("<w:p/>".repeat(2_100_000) + "<w:p>");
    assertThatThrownBy(() -> read("a.docx", bytes))
        .isInstanceOfSatisfying(
            LimitException.class, e -> assertThat(e.limit()).isEqualTo(Limit.MARKUP));
  }
}
