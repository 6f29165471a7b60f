package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.ductus.BadInputException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a file's format, and names the kinds of file that are often mistaken for one. */
final class FormatSniffer {
  private static final int HEAD = 4096;
  private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0";
  private static final String ZIP = "PK\3\4";
  private static final String PICTURE = "is a picture; run text recognition (OCR) on it first";
  private static final String ENCRYPTED = "is encrypted; decrypt it first";
  private static final Map<String, String> UNREADABLE =
      Map.ofEntries(
          Map.entry("{\\rtf", "is an RTF file; save it as DOCX"),
          Map.entry("%!PS", "is a PostScript file; save it as PDF"),
          Map.entry("\u001F\u008B", "is compressed with gzip; unpack it first"),
          Map.entry("\u0089PNG", PICTURE),
          Map.entry("\u00FF\u00D8\u00FF", PICTURE),
          Map.entry("GIF89a", PICTURE),
          Map.entry("II*\0", PICTURE),
          Map.entry("MM\0*", PICTURE),
          Map.entry("-----BEGIN PGP MESSAGE", ENCRYPTED),
          Map.entry("-----BEGIN AGE ENCRYPTED", ENCRYPTED),
          Map.entry("age-encryption.org/", ENCRYPTED),
          Map.entry("Salted__", ENCRYPTED));
  private static final Pattern MARK = Pattern.compile("\\A[\u00EF\u00BB\u00BF\u00FE\u00FF]*+\\s*+");
  private static final String PROLOG = "(?is)(?:<\\?[^>]*+>\\s*+|(?><!--.*?-->)\\s*+)*+";
  private static final Pattern HTML = Pattern.compile(PROLOG + "<(?:!doctype\\s++)?html\\b");
  private static final Pattern XML =
      Pattern.compile(
          "<\\?xml\\s|"
              + PROLOG
              + "<(?:!doctype\\s|[\\w:.-]++\\s[^>]*?\\bxmlns\\b"
              + "|(?:\\w++:)?(?:TEI(?:\\.2)?|teiCorpus|book|chapter|article|text|doc(?:ument)?)"
              + "(?:\\s[^>]*+)?>\\s*+<)");
  private static final Pattern LATEX =
      Pattern.compile(
          "(?:%.*+\\s*+)*+\\\\(?:document(?:class|style)|RequirePackage|PassOptionsToPackage"
              + "|begin\\{document}|(?:chapter|section)\\*?\\{)");
  private static final Pattern MAILBOX = Pattern.compile("From \\S++ .*+\\R[\\w-]++:");
  private static final Pattern HEADER = Pattern.compile("[\\w-]++:");
  private static final Pattern MAIL_HEADER =
      Pattern.compile("(?im)^(?:MIME-Version|Message-ID|Received|Return-Path):");

  private FormatSniffer() {}

  static Format identify(String name, byte[] content) {
    String head = new String(content, 0, Math.min(HEAD, content.length), ISO_8859_1);
    Optional<Format> claimed = Format.ofName(name);
    if (head.startsWith("%PDF-")
        || (claimed.equals(Optional.of(Format.PDF)) && head.contains("%PDF-"))) {
      return Format.PDF;
    }
    if (head.startsWith(ZIP)) {
      return ZipParts.identify(name, content);
    }
    if (head.startsWith(COMPOUND_FILE)) {
      String stream = new String("EncryptedPackage".getBytes(UTF_16LE), ISO_8859_1);
      throw new String(content, ISO_8859_1).contains(stream)
          ? encrypted(name)
          : new BadInputException(
              name + ": is in an old Office format; save it as DOCX, or a message as EML");
    }
    UNREADABLE.forEach(
        (start, problem) -> {
          if (head.startsWith(start)) {
            throw new BadInputException(name + ": " + problem);
          }
        });
    Format opening = byOpening(MARK.matcher(head.replace("\0", "")).replaceFirst(""));
    return switch (claimed.orElse(opening)) {
      case PDF, DOCX, ODT -> opening;
      case TEXT -> opening == Format.EML || opening == Format.MBOX ? Format.TEXT : opening;
      case XML -> opening == Format.HTML ? opening : Format.XML;
      default -> claimed.orElse(opening);
    };
  }

  /** Tells plain text by its first bytes. Only all of an archive shows what it is. */
  static boolean isPlainText(String name, byte[] head) {
    String start = new String(head, ISO_8859_1);
    return !start.startsWith(ZIP)
        && !start.startsWith(COMPOUND_FILE)
        && identify(name, head) == Format.TEXT;
  }

  static BadInputException encrypted(String name) {
    return new BadInputException(name + ": is encrypted; save a copy without its password");
  }

  private static Format byOpening(String head) {
    if (HTML.matcher(head).lookingAt()) {
      return Format.HTML;
    }
    if (XML.matcher(head).lookingAt()) {
      return Format.XML;
    }
    if (LATEX.matcher(head).lookingAt()) {
      return Format.LATEX;
    }
    if (MAILBOX.matcher(head).lookingAt()) {
      return Format.MBOX;
    }
    return HEADER.matcher(head).lookingAt() && MAIL_HEADER.matcher(head).find()
        ? Format.EML
        : Format.TEXT;
  }
}
