package dev.ductus.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Byline;
import dev.ductus.spi.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.TextNode;

/** Reads what the sender of each message wrote, less what they quoted and their signature. */
final class MailProse {
  private static final Pattern SEPARATOR =
      Pattern.compile("(?m)^From \\S++ [^\\r\\n]*+\\r?\\n(?=[\\w-]++:)");
  private static final Pattern ESCAPED_FROM = Pattern.compile("(?m)^>(>*+From )");
  private static final Pattern MULTIPART =
      Pattern.compile("(?im)^content-type:\\s*+(?:multipart|message)/");
  private static final Pattern REPLY = Pattern.compile("(?i)\\s*+(?:re|aw|sv|antw|fwd?|wg|tr) ?:");
  private static final String ENCRYPTED = "holds encrypted mail; save a decrypted copy";

  /** Gmail indents with a borderless quotation, and puts replies between the quoted passages. */
  private static final String QUOTES =
      "blockquote:not([style~=border: ?none]), div.gmail_quote:not(:has(> blockquote)),"
          + " .yahoo_quoted, .protonmail_quote, #divRplyFwdMsg";

  private static final String SIGNATURES =
      ".gmail_signature, .moz-signature, #Signature, .protonmail_signature_block";

  private final ReadContext source;
  private final ProseBuilder prose;

  private MailProse(ReadContext source) {
    this.source = source;
    this.prose = new ProseBuilder(source);
  }

  static Prose readMessage(ReadContext source, byte[] bytes) {
    MailProse mail = new MailProse(source);
    mail.add(mail.parse(mail.raw(bytes)));
    return mail.prose.build();
  }

  static Prose readMailbox(ReadContext source, byte[] bytes) {
    MailProse mail = new MailProse(source);
    mail.addOwners(
        SEPARATOR
            .splitAsStream(mail.raw(bytes))
            .filter(message -> !message.isBlank())
            .map(message -> mail.parse(ESCAPED_FROM.matcher(message).replaceAll("$1")))
            .toList());
    return mail.prose.build();
  }

  /** Returns bytes as the characters of the same numbers, less what saving by an editor adds. */
  private String raw(byte[] bytes) {
    String raw = new String(bytes, ISO_8859_1);
    if (raw.startsWith("\u00FF\u00FE") || raw.startsWith("\u00FE\u00FF")) {
      String text = EncodedText.decode(source, bytes, EncodedText.WINDOWS).text();
      raw = new String(text.getBytes(UTF_8), ISO_8859_1);
    }
    raw = raw.replaceFirst("\\A(?:\u00EF\u00BB\u00BF)?\\s*+", "");
    return raw.indexOf('\n') < 0 ? raw.replace('\r', '\n') : raw;
  }

  private Message parse(String raw) {
    Cancellation.check();
    // The parser's work grows with the square of the depth, which cannot exceed this count.
    source.check(Limit.NESTING, MULTIPART.matcher(raw).results().count());
    DefaultMessageBuilder parser = new DefaultMessageBuilder();
    parser.setMimeEntityConfig(MimeConfig.copy(MimeConfig.PERMISSIVE).setMaxContentLen(-1).build());
    try {
      Message message = parser.parseMessage(new ByteArrayInputStream(raw.getBytes(ISO_8859_1)));
      if (message.getHeader().getFields().isEmpty()) {
        throw source.refusal("has no mail headers; if it is plain text, name it .txt");
      }
      return message;
    } catch (IOException e) {
      throw source.refusal("is a damaged e-mail message");
    }
  }

  private void addOwners(List<Message> messages) {
    Correspondents people = new Correspondents(messages);
    Optional<String> owner = people.owner();
    for (Message message : messages) {
      if (owner.isEmpty() || owner.equals(people.sender(message))) {
        add(message);
      } else {
        String from =
            Correspondents.from(message).map(Correspondents::spelt).findFirst().orElse("No sender");
        prose.omit(
            "another sender's message",
            from + "\n" + Objects.requireNonNullElse(message.getSubject(), ""));
      }
    }
    if (people.senders() > 1) {
      prose.warn(
          "holds mail from %d senders, %s"
              .formatted(
                  people.senders(),
                  owner.isPresent()
                      ? "and only the one who sent or received most of it is read"
                      : "all read as one writer's; export one writer's messages"));
    }
  }

  private void add(Message message) {
    Correspondents.writer(message)
        .forEach(who -> prose.byline(Byline.Origin.AUTHOR_FIELD, Correspondents.spelt(who)));
    boolean reply =
        message.getHeader().getField("In-Reply-To") != null
            || REPLY.matcher(Objects.requireNonNullElse(message.getSubject(), "")).lookingAt();
    Parts parts = parts(message);
    for (MailLines lines : parts.bodies()) {
      QuotedReplies.mark(lines, reply, Correspondents.namesOfRecipients(message));
      MailFooters.mark(lines, Correspondents.namesOfSender(message));
      prose.paragraph();
      lines.addTo(prose);
    }
    parts.attachments().forEach(name -> prose.omit("attachment", name));
  }

  private record Parts(List<MailLines> bodies, List<String> attachments) {}

  private Parts parts(Entity entity) {
    String type = entity.getMimeType();
    if (type.equals("multipart/encrypted") || type.endsWith("pkcs7-mime")) {
      throw source.refusal(ENCRYPTED);
    }
    Parts all = new Parts(new ArrayList<>(), new ArrayList<>());
    if (entity.getBody() instanceof Multipart multipart) {
      List<Entity> children = multipart.getBodyParts();
      for (int i = children.size() - 1; i >= 0; i--) {
        Parts child = parts(children.get(i));
        all.bodies().addAll(0, child.bodies());
        all.attachments().addAll(0, child.attachments());
        // Of alternatives, the last that can be used is the most faithful (RFC 2046, 5.1.4).
        if (type.equals("multipart/alternative") && !all.bodies().isEmpty()) {
          break;
        }
      }
    } else if (entity.getBody() instanceof SingleBody body
        && (type.equals("text/plain") || type.equals("text/html"))
        && !"attachment".equals(entity.getDispositionType())) {
      String text = decode(entity, body);
      if (text.contains("-----BEGIN PGP MESSAGE-----")) {
        throw source.refusal(ENCRYPTED);
      }
      MailLines lines =
          type.equals("text/html") ? new MailLines(fromHtml(text), false) : fromPlain(entity, text);
      if (lines.own().length > 0) {
        all.bodies().add(lines);
      }
    } else {
      all.attachments().add(Objects.requireNonNullElse(entity.getFilename(), type));
    }
    return all;
  }

  private String decode(Entity part, SingleBody body) {
    try (InputStream in = body.getInputStream()) {
      Charset named = CharsetLabels.named(part.getCharset());
      // ASCII, Latin-1 and UTF-8 are what programs put when they do not know.
      return named.equals(EncodedText.WINDOWS) || named.equals(UTF_8)
          ? EncodedText.decode(source, in.readAllBytes(), EncodedText.WINDOWS).text()
          : new String(in.readAllBytes(), named);
    } catch (IOException e) {
      throw source.refusal("is a damaged e-mail message");
    }
  }

  /** Returns a page as text, with the marks that plain mail has on quotations and signatures. */
  private String fromHtml(String html) {
    Document page = HtmlProse.parse(source, html);
    page.outputSettings().prettyPrint(false);
    Element thread = page.getElementById("divRplyFwdMsg");
    if (thread != null) {
      thread.nextElementSiblings().tagName("blockquote");
    }
    for (Element quote : page.select(QUOTES)) {
      quote.text(quote.hasText() ? "> " + quote.text() : "").tagName("p");
    }
    for (Element signature : page.select(SIGNATURES)) {
      signature.prepend("--&nbsp;<br>");
    }
    for (Element preformatted : page.select("pre")) {
      for (TextNode run : preformatted.tagName("div").nodeStream(TextNode.class).toList()) {
        run.before(Entities.escape(run.getWholeText()).replace("\n", "<br>"));
        run.remove();
      }
    }
    return HtmlProse.read(source, page.outerHtml()).text();
  }

  private static MailLines fromPlain(Entity part, String text) {
    return part.getHeader().getField("Content-Type") instanceof ContentTypeField type
            && "flowed".equalsIgnoreCase(type.getParameter("format"))
        ? new MailLines(
            FlowedText.join(text, "yes".equalsIgnoreCase(type.getParameter("delsp"))), true)
        : new MailLines(text, false);
  }
}
