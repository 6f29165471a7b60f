package dev.ductus.documents;

import dev.ductus.documents.PdfLines.Line;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** Reads a PDF's text layer, and tells a scan or a locked file from an empty one. */
final class PdfProse {
  /** A scanner's stamp or a page number is text too, but less than this. */
  private static final int LEAST_TEXT_A_PAGE = 40;

  private PdfProse() {}

  static Prose read(ReadContext source, byte[] bytes) {
    try (PDDocument pdf = Loader.loadPDF(bytes)) {
      if (!pdf.getCurrentAccessPermission().canExtractContent()) {
        throw source.refusal("is encrypted, and its permissions forbid copying its text");
      }
      checkExpansion(source, pdf);
      List<Line> lines = PdfLines.of(source, pdf);
      ProseBuilder prose = new ProseBuilder(source);
      int scans = scannedPages(pdf, lines);
      if (scans > 0 && (scans == pdf.getNumberOfPages() || lines.isEmpty())) {
        throw source.refusal("is a scanned PDF with no text; run text recognition (OCR) first");
      }
      if (lines.isEmpty()) {
        throw source.refusal("is a PDF with no text layer: blank, scanned or drawn as outlines");
      }
      if (scans > 0) {
        prose.warn(
            "%d of its %d pages are scans or pictures, and were not read"
                .formatted(scans, pdf.getNumberOfPages()));
      }
      PdfLayout.add(lines, prose);
      properties(pdf.getDocumentInformation(), prose);
      return prose.build();
    } catch (InvalidPasswordException e) {
      throw FormatSniffer.encrypted(source.name());
    } catch (IOException e) {
      Cancellation.check();
      throw String.valueOf(e.getMessage()).matches("(?is).*(?:crypt|security).*")
          ? FormatSniffer.encrypted(source.name())
          : source.refusal("is a damaged PDF, or cut short");
    }
  }

  /** A PDF's "creator" is a program. Its title is often the path of the file that was printed. */
  private static void properties(PDDocumentInformation about, ProseBuilder prose) {
    FileTraces.author(prose, Objects.toString(about.getAuthor(), ""));
    Stream.of(about.getTitle(), about.getSubject(), about.getKeywords())
        .filter(Objects::nonNull)
        .forEach(value -> FileTraces.withPaths(prose, FileTraces.PROPERTY, value));
  }

  private static void checkExpansion(ReadContext source, PDDocument pdf) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long size = 0;
    for (PDPage page : pdf.getPages()) {
      // Unlike getContents, this does not unpack a page's stream all at once.
      try (RandomAccessRead in = page.getContentsForStreamParsing()) {
        for (int count; (count = in.read(buffer)) > 0; ) {
          size += count;
          source.check(Limit.EXPANSION, size);
        }
      }
    }
  }

  private static int scannedPages(PDDocument pdf, List<Line> lines) {
    Map<Integer, Integer> written =
        lines.stream()
            .collect(
                Collectors.groupingBy(Line::page, Collectors.summingInt(l -> l.text().length())));
    int scans = 0;
    int number = 0;
    for (PDPage page : pdf.getPages()) {
      if (written.getOrDefault(++number, 0) < LEAST_TEXT_A_PAGE
          && page.getResources() != null
          && page.getResources().getXObjectNames().iterator().hasNext()) {
        scans++;
      }
    }
    return scans;
  }
}
