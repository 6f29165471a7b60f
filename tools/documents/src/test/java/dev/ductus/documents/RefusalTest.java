package dev.ductus.documents;

import static dev.ductus.documents.Samples.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.junit.jupiter.api.Test;

class RefusalTest {
  private static void refused(String name, byte[] content, String cause) {
    assertThatThrownBy(() -> read(name, content).document())
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(name + ": ")
        .hasMessageContaining(cause);
  }

  private static void refused(String name, String bytes, String cause) {
    refused(name, bytes.getBytes(ISO_8859_1), cause);
  }

  private static byte[] saved(PDDocument pdf) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    pdf.save(bytes);
    return bytes.toByteArray();
  }

  private static void addScan(PDDocument pdf) throws IOException {
    PDPage page = new PDPage();
    pdf.addPage(page);
    var pixel = new ByteArrayInputStream(new byte[] {0, 0, (byte) 128});
    try (var content = new PDPageContentStream(pdf, page)) {
      content.drawImage(
          new PDImageXObject(pdf, pixel, COSName.RUN_LENGTH_DECODE, 1, 1, 8, PDDeviceGray.INSTANCE),
          0,
          0,
          600,
          800);
    }
  }

  @Test
  void scansAreNamed() throws IOException {
    try (PDDocument scan = new PDDocument();
        PDDocument mixed = Loader.loadPDF(Samples.stored("letter.pdf"))) {
      addScan(scan);
      refused("a.pdf", saved(scan), "scanned");
      addScan(mixed);
      assertThat(read("b.pdf", saved(mixed)).warnings())
          .singleElement()
          .asString()
          .contains("scans");
    }
  }

  @Test
  void encryptedFilesAreNamed() throws IOException {
    try (PDDocument pdf = Loader.loadPDF(Samples.stored("letter.pdf"))) {
      pdf.protect(new StandardProtectionPolicy("owner", "user", new AccessPermission()));
      refused("a.pdf", saved(pdf), "encrypted");
    }
    refused(
        "a.docx",
        "\u00D0\u00CF\u0011\u00E0" + "EncryptedPackage".replaceAll("\\w", "$0\0"),
        "encrypted");
    refused(
        "a.odt",
        Samples.zip(
            Map.of(
                "mimetype", "application/vnd.oasis.opendocument.text",
                "META-INF/manifest.xml", "<m><encryption-data/></m>")),
        "encrypted");
    refused("a.eml", "Content-Type: application/pkcs7-mime\n\nAAAA", "encrypted");
    refused("a.txt", "-----BEGIN PGP MESSAGE-----\n", "encrypted");
  }

  @Test
  void otherKindsOfFileAreNamed() {
    refused("a.doc", "\u00D0\u00CF\u0011\u00E0....", "old Office format");
    refused("a.rtf", "{\\rtf1 Hello}", "RTF");
    refused("a.png", "\u0089PNG\r\n", "picture");
    refused("a.xlsx", Samples.zip(Map.of("xl/workbook.xml", "")), "spreadsheet");
    refused("a.bin", "\1\2\0\3\4", "binary");
    refused("a.txt", "caf\u00C3\u00A9 ".repeat(20) + "caf\u00E9 ", "save a text as UTF-8");
    refused("a.xml", "<a>\n<b>secret</a>", "not well-formed XML at line 2");
    refused("a.xml", "<svg><text>Label</text></svg>", "picture");
    refused("a.tex", "One.\nIt costs $5.", "maths on line 2");
    refused("a.tex", "\\begin{verbatim} x", "environment on line 1");
    refused("a.txt", " \n", "is empty");
    refused("a.md", "```\nx\n```", "only code block (1)");
    refused("a.docx", Arrays.copyOf(Samples.stored("letter.docx"), 3000), "cut short");
    refused("a.docx", Samples.zip(Map.of("word/document.xml", "<!DOCTYPE a []><a/>")), "damaged");
  }

  @Test
  void eachLimitRefusesAndCanBeRaised() {
    past(Limit.FILE, "a.txt", "ab ".repeat(400).getBytes(UTF_8));
    past(Limit.TEXT, "a.txt", "ab\n".repeat(400).getBytes(UTF_8));
    past(Limit.TEXT, "a.pdf", Samples.stored("letter.pdf"));
    past(Limit.LINE, "a.txt", "ab ".repeat(400).getBytes(UTF_8));
    past(Limit.WORD, "a.md", "ab".repeat(400).getBytes(UTF_8));
    past(Limit.NESTING, "a.md", ("> ".repeat(150) + "a").getBytes(UTF_8));
    past(Limit.NESTING, "a.md", ("*a ".repeat(150) + "b" + " c*".repeat(150)).getBytes(UTF_8));
    past(Limit.NESTING, "a.html", ("<div>".repeat(150) + "a").getBytes(UTF_8));
    past(Limit.NESTING, "a.xml", ("<a>".repeat(150) + "a" + "</a>".repeat(150)).getBytes(UTF_8));
    past(Limit.MARKUP, "a.xml", ("<a>" + "<b>a</b>".repeat(150) + "</a>").getBytes(UTF_8));
    past(Limit.NESTING, "a.tex", ("{".repeat(150) + "a" + "}".repeat(150)).getBytes(UTF_8));
    past(
        Limit.NESTING,
        "a.docx",
        Samples.docx("<w:sdt>".repeat(150) + "<w:t>a</w:t>" + "</w:sdt>".repeat(150)));
    past(Limit.EXPANSION, "a.odt", Samples.stored("letter.odt"));
    past(Limit.EXPANSION, "a.pdf", Samples.stored("letter.pdf"));
  }

  private static void past(Limit limit, String name, byte[] content) {
    DocumentReader strict = DocumentReader.standard().withLimit(limit, 100);
    assertThatThrownBy(() -> strict.read(name, new ByteArrayInputStream(content)))
        .isInstanceOfSatisfying(LimitException.class, e -> assertThat(e.limit()).isEqualTo(limit))
        .hasMessageContainingAll(name, "100");
    assertThat(strict.withLimit(limit, 100_000).read(name, content).document().text()).isNotBlank();
  }

  @Test
  void anInterruptStopsTheReader() {
    for (String name : new String[] {"letter.txt", "letter.docx", "letter.pdf"}) {
      byte[] content = Samples.stored(name);
      Thread.currentThread().interrupt();
      try {
        assertThatThrownBy(() -> read(name, content)).isInstanceOf(CancellationException.class);
      } finally {
        Thread.interrupted();
      }
    }
  }

  @Property(tries = 1500, seed = "11")
  void anyMixOfMarkupIsReadOrRefusedByCause(@ForAll long seed) {
    Random random = new Random(seed);
    String[] bits =
        ("word| |\n"
                + "|\n\n"
                + "|\r\n"
                + "|*|**|`|[|](u)|![|\\|&amp;|&#x1F642;|&|<b>|</b>|<a"
                + " href=u>|</a>|<p>|<pre>|<table>|<td>|<!--|-->|> |- |# |---|~~|[^1]|:|"
                + "\t|\u200B|🙂|From: a|-- ")
            .split("\\|", -1);
    StringBuilder text = new StringBuilder();
    random.ints(40, 0, bits.length).forEach(i -> text.append(bits[i]));
    for (String name : new String[] {"a.txt", "a.md", "a.html", "a.eml"}) {
      try {
        DocumentFile file = read(name, (name.endsWith("eml") ? "To: b\n\n" : "") + text);
        Rewrite rewrite = Samples.edit(file, "word", "term");
        assertThat(rewrite.text().replace("term", "word")).isEqualTo(file.text());
      } catch (BadInputException e) {
        assertThat(e).hasMessageMatching(".*(is empty|holds no prose).*");
      }
    }
  }
}
