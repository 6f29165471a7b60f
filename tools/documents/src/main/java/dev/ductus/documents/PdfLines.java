package dev.ductus.documents;

import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Gathers a PDF's lines of text, with where each stands on its page. */
final class PdfLines extends PDFTextStripper {
  /** Distances are in points, and {@code y} grows downwards. */
  record Line(String text, int page, float left, float right, float y, float size) {}

  private final ReadContext source;
  private final List<Line> lines = new ArrayList<>();
  private final StringBuilder current = new StringBuilder();
  private final List<TextPosition> glyphs = new ArrayList<>();
  private long characters;
  private boolean separated;

  private PdfLines(ReadContext source) {
    this.source = source;
  }

  static List<Line> of(ReadContext source, PDDocument pdf) throws IOException {
    PdfLines stripper = new PdfLines(source);
    stripper.writeText(pdf, Writer.nullWriter());
    return stripper.lines;
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    Cancellation.check();
    super.processOperator(operator, operands);
  }

  @Override
  protected void processTextPosition(TextPosition glyph) {
    source.check(Limit.TEXT, ++characters);
    super.processTextPosition(glyph);
  }

  @Override
  protected void writeString(String text, List<TextPosition> positions) {
    // A stretched space shows both as a glyph and as a gap.
    if (separated
        && !text.startsWith(" ")
        && !current.isEmpty()
        && current.charAt(current.length() - 1) != ' ') {
      current.append(' ');
    }
    separated = false;
    current.append(text);
    positions.stream().filter(glyph -> !glyph.getUnicode().isBlank()).forEach(glyphs::add);
  }

  @Override
  protected void writeWordSeparator() {
    separated = true;
  }

  @Override
  protected void writeLineSeparator() {
    if (!glyphs.isEmpty() && !current.toString().isBlank()) {
      TextPosition last = glyphs.get(glyphs.size() - 1);
      // The middle glyph is the least likely to be a drop capital or a note's mark.
      TextPosition middle = glyphs.get(glyphs.size() / 2);
      lines.add(
          new Line(
              current.toString().strip(),
              getCurrentPageNo(),
              glyphs.get(0).getXDirAdj(),
              last.getXDirAdj() + last.getWidthDirAdj(),
              middle.getYDirAdj(),
              Math.max(1, Math.abs(middle.getYScale()))));
    }
    current.setLength(0);
    glyphs.clear();
  }

  @Override
  protected void endPage(PDPage page) {
    writeLineSeparator();
  }
}
