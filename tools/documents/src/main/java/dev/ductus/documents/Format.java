package dev.ductus.documents;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A kind of file that holds prose. */
public enum Format {
  /** Plain text, hard-wrapped or not. */
  TEXT("txt", "text"),
  /** CommonMark, with GitHub's tables, strikethrough and footnotes, and front matter. */
  MARKDOWN("md", "markdown", "mdown", "mkd"),
  /** HTML or XHTML. */
  HTML("html", "htm", "xhtml"),
  /** A Word document. */
  DOCX("docx", "docm", "dotx"),
  /** An OpenDocument text. */
  ODT("odt", "ott"),
  /** A PDF with a text layer. */
  PDF("pdf"),
  /** One e-mail message. */
  EML("eml"),
  /** A mailbox. */
  MBOX("mbox", "mbx"),
  /** TEI, DocBook, JATS or any other XML that holds prose. */
  XML("xml", "tei", "dbk", "nxml"),
  /** LaTeX source. */
  LATEX("tex", "ltx", "latex");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  Format(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** Returns the format that a file's name claims, if it claims one. */
  public static Optional<Format> ofName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return List.of(values()).stream()
        .filter(format -> format.extensions.stream().anyMatch(e -> lower.endsWith("." + e)))
        .findFirst();
  }

  /**
   * Returns the format of a file. Content decides for PDF, DOCX and ODT, then the name, then how
   * the text begins. Markup that is named as plain text is still markup.
   *
   * @throws dev.ductus.BadInputException if it is encrypted, or of a kind that cannot be read
   */
  public static Format of(String name, byte[] content) {
    return FormatSniffer.identify(name, content);
  }

  /** Returns whether a rewrite is saved in this format too. If not, it is saved as plain text. */
  public boolean isWritable() {
    return isTextual() || this == DOCX;
  }

  /** Returns whether offsets count the file's own characters. If not, they count its prose. */
  public boolean isTextual() {
    return this == TEXT || this == MARKDOWN || this == HTML || this == LATEX;
  }
}
