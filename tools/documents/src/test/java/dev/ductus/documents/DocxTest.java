package dev.ductus.documents;

import static dev.ductus.documents.Samples.docx;
import static dev.ductus.documents.Samples.edit;
import static dev.ductus.documents.Samples.read;
import static dev.ductus.documents.Samples.unzip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DocxTest {
  private static String run(String properties, String text) {
    return "<w:r><w:rPr>%s</w:rPr><w:t>%s</w:t></w:r>".formatted(properties, text);
  }

  private static String run(String text) {
    return run("", text);
  }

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
        .contains("<w:i/>", "Letter to the council");
    assertThat(read("b.docx", saved).document().text())
        .isEqualTo(Samples.LETTER.replace("don't", "do not"));
    assertThat(String.join("\n", clean.warnings()))
        .contains("author metadata", "comments", "tracked changes", "header or footer");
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
}
