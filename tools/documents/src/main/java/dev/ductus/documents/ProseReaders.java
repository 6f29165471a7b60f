package dev.ductus.documents;

/** Hands each format to its reader. */
final class ProseReaders {
  private ProseReaders() {}

  static EncodedText decode(ReadContext source, Format format, byte[] content) {
    return EncodedText.decode(
        source,
        content,
        format == Format.HTML ? HtmlProse.legacyCharset(content) : EncodedText.WINDOWS);
  }

  static Prose readText(ReadContext source, Format format, String text) {
    if (format == Format.TEXT) {
      source.checkLinesAndWords(text);
      return PlainProse.read(source, text);
    }
    // Markup may hold whole pictures as one long word, so only its prose is held to these limits.
    Prose prose =
        switch (format) {
          case HTML -> GutenbergPage.read(source, text);
          case LATEX -> LatexProse.read(source, text, false);
          default -> MarkdownProse.read(source, text);
        };
    source.checkLinesAndWords(prose.text());
    return prose;
  }

  static Prose readBinary(ReadContext source, Format format, byte[] content) {
    Prose prose =
        switch (format) {
          case DOCX -> DocxProse.read(source, content);
          case ODT -> OdtProse.read(source, content);
          case PDF -> PdfProse.read(source, content);
          case XML -> XmlProse.read(source, content);
          case MBOX -> MailProse.readMailbox(source, content);
          default -> MailProse.readMessage(source, content);
        };
    source.checkLinesAndWords(prose.text());
    return prose;
  }
}
