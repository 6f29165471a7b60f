package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.SingleBody;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.MimeConfig;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Reads what the sender of each message wrote, less what they quoted and their signature. */
final class MailProse {
  private static final Pattern SEPARATOR =
      Pattern.compile("(?m)^From \\S++ [^\\r\\n]*+\\r?\\n(?=[\\w-]++:)");
  private static final Pattern ESCAPED_FROM = Pattern.compile("(?m)^>(>*+From )");
  private static final Pattern MULTIPART =
      Pattern.compile("(?im)^content-type:\\s*+(?:multipart|message)/");
  private static final String QUOTES =
      "blockquote, .gmail_quote, .moz-cite-prefix, .yahoo_quoted, .protonmail_quote,"
          + " #divRplyFwdMsg, #divRplyFwdMsg ~ *";
  private static final String SIGNATURES = ".gmail_signature, .moz-signature, #Signature";

  private final Source source;
  private final ProseBuilder prose;
  private final Set<String> senders = new HashSet<>();

  private MailProse(Source source) {
    this.source = source;
    this.prose = new ProseBuilder(source);
  }

  static Prose readMessage(Source source, byte[] bytes) {
    MailProse mail = new MailProse(source);
    mail.message(new String(bytes, ISO_8859_1).replaceFirst("\\A\u00EF\u00BB\u00BF", ""));
    return mail.prose.build();
  }

  static Prose readMailbox(Source source, byte[] bytes) {
    MailProse mail = new MailProse(source);
    SEPARATOR
        .splitAsStream(new String(bytes, ISO_8859_1))
        .filter(message -> !message.isBlank())
        .forEach(message -> mail.message(ESCAPED_FROM.matcher(message).replaceAll("$1")));
    if (mail.senders.size() > 1) {
      mail.prose.warn(
          "holds mail from " + mail.senders.size() + " addresses, all read as one writer's");
    }
    return mail.prose.build();
  }

  /** Takes the message's bytes as the characters of the same numbers. */
  private void message(String raw) {
    // The parser's work grows with the square of the depth, which cannot exceed this count.
    source.check(Limit.NESTING, MULTIPART.matcher(raw).results().count());
    DefaultMessageBuilder parser = new DefaultMessageBuilder();
    parser.setMimeEntityConfig(MimeConfig.copy(MimeConfig.PERMISSIVE).setMaxContentLen(-1).build());
    try {
      Message message = parser.parseMessage(new ByteArrayInputStream(raw.getBytes(ISO_8859_1)));
      if (message.getHeader().getFields().isEmpty()) {
        throw source.refusal("has no mail headers; if it is plain text, name it .txt");
      }
      if (message.getFrom() != null) {
        message.getFrom().forEach(from -> senders.add(from.getAddress().toLowerCase(Locale.ROOT)));
      }
      part(message);
    } catch (IOException e) {
      throw source.refusal("is a damaged e-mail message");
    }
  }

  private void part(Entity part) throws IOException {
    String type = part.getMimeType();
    if (type.equals("multipart/encrypted") || type.endsWith("pkcs7-mime")) {
      throw source.refusal("holds encrypted mail; save a decrypted copy");
    }
    if (part.getBody() instanceof Multipart parts) {
      Optional<Entity> best = type.equals("multipart/alternative") ? best(parts) : Optional.empty();
      for (Entity child : best.map(List::of).orElse(parts.getBodyParts())) {
        part(child);
      }
    } else if (part.getBody() instanceof SingleBody body
        && (type.equals("text/plain") || type.equals("text/html"))
        && !"attachment".equals(part.getDispositionType())) {
      String text = decode(part, body);
      if (text.contains("-----BEGIN PGP MESSAGE-----")) {
        throw source.refusal("holds encrypted mail; save a decrypted copy");
      }
      prose.paragraph();
      String plain = type.equals("text/html") ? fromHtml(text) : unflowed(part, text);
      PlainProse.add(Replies.strip(plain, prose), prose);
    } else {
      prose.omit("attachment", Optional.ofNullable(part.getFilename()).orElse(type));
    }
  }

  private static Optional<Entity> best(Multipart forms) {
    return forms.getBodyParts().stream()
        .filter(form -> form.getMimeType().equals("text/plain"))
        .findFirst()
        .or(() -> forms.getBodyParts().stream().findFirst());
  }

  private String decode(Entity part, SingleBody body) throws IOException {
    try (InputStream in = body.getInputStream()) {
      byte[] bytes = in.readAllBytes();
      var legacy = Charsets.legacy(part.getCharset());
      // The ISO 2022 encodings are seven-bit, and so would pass for UTF-8.
      return legacy.name().startsWith("ISO-2022")
          ? new String(bytes, legacy)
          : EncodedText.decode(source, bytes, legacy).text();
    }
  }

  private String fromHtml(String html) {
    Document page = HtmlProse.parse(source, html);
    page.outputSettings().prettyPrint(false);
    for (Element found; (found = page.selectFirst(QUOTES + ", " + SIGNATURES)) != null; ) {
      prose.omit(found.is(SIGNATURES) ? Replies.SIGNATURE : Replies.QUOTE, found.text());
      if (found.id().equals("divRplyFwdMsg")) {
        prose.omit(Replies.QUOTE, found.nextElementSiblings().remove().text());
      }
      found.remove();
    }
    return HtmlProse.read(source, page.outerHtml()).text();
  }

  /** Joins the lines that RFC 3676 marks as soft, by a space at their end. */
  private static String unflowed(Entity part, String text) {
    String lines = text.replace("\r\n", "\n");
    if (!(part.getHeader().getField("Content-Type") instanceof ContentTypeField type)
        || !"flowed".equalsIgnoreCase(type.getParameter("format"))) {
      return lines;
    }
    String kept = "yes".equalsIgnoreCase(type.getParameter("delsp")) ? "" : " ";
    Matcher soft = Pattern.compile("(?m)^(?!>|-- $) ?(.*) \\n(?![>\\n])").matcher(lines);
    return soft.replaceAll("$1" + kept);
  }
}
