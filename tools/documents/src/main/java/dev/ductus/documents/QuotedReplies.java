package dev.ductus.documents;

import static dev.ductus.documents.MailLines.Kind.QUOTE;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a sender quoted, by the marks that mail programs leave. */
final class QuotedReplies {
  private static final int LONGEST_ATTRIBUTION = 300;
  private static final int MOST_HEADERS = 12;

  private static final Pattern THREAD =
      Pattern.compile(
          "(?iu)-{2,}+ ?(?:(?:original|forwarded|reply) (?:message|e-?mail|appointment)(?: from"
              + " .*)?|forwarded by .*|(?:ursprüngliche |original-?|weitergeleitete"
              + " )nachricht|(?:message|mail|courriel)"
              + " (?:d['’]origine|original|transféré)|mensa(?:je|gem)"
              + " (?:original|reenviado|encaminhada)|messaggio"
              + " (?:originale|inoltrato)|(?:oorspronkelijk|doorgestuurd) bericht|ursprungligt"
              + " meddelande|(?:исходное|пересылаемое) сообщение|原始邮件) ?-{2,}+|(?:begin forwarded"
              + " message|anfang der weitergeleiteten nachricht|début du message"
              + " (?:réexpédié|transféré)|inicio del mensaje reenviado) ?:");
  private static final Pattern HEADER = Pattern.compile("\\*?+([^:：]{1,12}+)[:：]");
  private static final Set<String> FROM = names("from,von,de,da,van,från,fra,od,от,发件人,差出人");
  private static final Set<String> SENT =
      names(
          "sent,gesendet,envoyé,enviado,enviada,enviado el,enviada el,enviado em,enviada em,"
              + "inviato,verzonden,skickat,sendt,wysłano,отправлено,发送时间,送信日時");
  private static final Set<String> SUBJECT =
      names("subject,betreff,objet,asunto,assunto,oggetto,onderwerp,ämne,emne,temat,тема,主题,件名");
  private static final Set<String> OTHER_HEADERS =
      names(
          "to,cc,bcc,date,reply-to,importance,an,datum,à,a,para,fecha,data,aan,till,til,do,"
              + "кому,收件人,宛先");
  private static final String WROTE =
      "wrote|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|geschreven|skrev|kirjoitti"
          + "|napisał|napsal|писал|написал|пишет|quoting|zitat von";
  private static final Pattern PROGRAMS_VERB = Pattern.compile("(?iuU)\\b(?:" + WROTE + ")|写道");
  private static final Pattern WRITERS_VERB =
      Pattern.compile(
          "(?i)\\b(?:said|says|writes|commented|replied|responded|posted|asked|sent|typed) ?:");
  private static final Pattern ENDING = Pattern.compile(".*(?:[:：]|wrote ?-{2,}+)");
  private static final Pattern OPENING =
      Pattern.compile("(?:(?:-++ ?)?(?:On|At|In article|Am|Le|El|Il|Em|Op|Den|W dniu) |在).*\\d.*");
  private static final Pattern ADDRESS = Pattern.compile("\\w@\\w");
  private static final Pattern SET_OFF_ADDRESS =
      Pattern.compile("[<(\\[] ?[^\\s@<(\\[]++@[^\\s>)\\]]++ ?[>)\\]]");
  private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");
  private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d|\\d[/.]\\d\\d?[/.]\\d\\d");
  private static final Pattern DATE_THEN_ADDRESS = Pattern.compile("\\d.*@[^@]*> ?[:：]");

  /** Yahoo goes on with the quotation in the same line, and GroupWise's looks like one. */
  private static final Pattern WHOLE_ATTRIBUTION =
      Pattern.compile(
          "On [^@]{5,120}<?[^\\s@]{1,64}@[^\\s>]{1,99}> wrote: ++[^\\s>]|>>> [^@]{1,120}@.{1,120}"
              + " >>>$");

  private final MailLines lines;
  private final boolean reply;
  private final Set<String> recipients;

  private QuotedReplies(MailLines lines, boolean reply, Set<String> recipients) {
    this.recipients = recipients;
    this.lines = lines;
    this.reply = reply;
  }

  /**
   * Marks the quotations.
   *
   * @param reply whether the headers say that the message is one
   * @param recipients the words of its recipients' names
   */
  static void mark(MailLines lines, boolean reply, Set<String> recipients) {
    new QuotedReplies(lines, reply, recipients).mark();
  }

  private void mark() {
    for (int i = 0; i < lines.size(); i++) {
      if (WHOLE_ATTRIBUTION.matcher(lines.get(i)).lookingAt()) {
        lines.mark(i, lines.size(), QUOTE);
        return;
      } else if (lines.isMarkedAsQuoted(i)) {
        lines.mark(i, i + 1, QUOTE);
      } else if (!lines.get(i).isEmpty() && lines.get(i).length() <= LONGEST_ATTRIBUTION) {
        int last = Math.max(endOfThreadHeader(i), endOfAttribution(i));
        if (last >= i) {
          // Where the quoted lines are marked, the sender may go on below them.
          int end = lines.isMarkedAsQuoted(lines.nextWritten(last)) ? last + 1 : lines.size();
          lines.mark(i, end, QUOTE);
          i = end - 1;
        }
      }
    }
  }

  /** Returns the last line of the banner or the headers that start an earlier message, or -1. */
  private int endOfThreadHeader(int start) {
    boolean banner = lines.matches(start, THREAD);
    boolean ruled = banner || lines.matches(start, MailLines.RULE);
    int last = start;
    int count = 0;
    boolean from = false;
    boolean sent = false;
    boolean subject = false;
    boolean addressed = false;
    for (int i = ruled ? lines.nextWritten(start) : start; count < MOST_HEADERS; count++) {
      String line = lines.get(i);
      Matcher header = HEADER.matcher(line);
      String name = header.lookingAt() ? header.group(1).strip().toLowerCase(Locale.ROOT) : "";
      if (FROM.contains(name)) {
        from = true;
        addressed |= line.contains("@") && has(line, ADDRESS);
      } else if (SENT.contains(name)) {
        sent |= ruled || has(line, CLOCK);
      } else if (SUBJECT.contains(name)) {
        subject = true;
      } else if (!OTHER_HEADERS.contains(name)) {
        break;
      }
      last = i;
      i = lines.nextWritten(i);
    }
    // A journey has a From, a To and a Date too, but no subject, address or time of sending.
    return banner || (from && (sent || (subject && count > 2) || (addressed && count > 1)))
        ? last
        : -1;
  }

  /** Returns the last line of an attribution such as "On Monday, Sam wrote:", or -1. */
  private int endOfAttribution(int start) {
    String text = lines.get(start);
    int last = start;
    // A long attribution is wrapped, unless the next line is a whole one.
    while (!ENDING.matcher(text).matches()
        && last < start + 2
        && lines.matches(start, OPENING)
        && !text.endsWith(".")
        && lines.isOwn(last + 1)
        && !lines.isMarkedAsQuoted(last + 1)
        && !lines.matches(last + 1, OPENING)) {
      text += " " + lines.get(++last);
    }
    if (text.length() > LONGEST_ATTRIBUTION || !ENDING.matcher(text).matches()) {
      return -1;
    }
    boolean programs = has(text, PROGRAMS_VERB);
    boolean verb = programs || has(text, WRITERS_VERB) || DATE_THEN_ADDRESS.matcher(text).matches();
    boolean timed = has(text, CLOCK) && has(text, YEAR);
    boolean dated = timed || OPENING.matcher(text).matches();
    int next = lines.nextWritten(last);
    if (lines.isMarkedAsQuoted(next) || (dated && next >= lines.size())) {
      return verb || (dated && has(text, ADDRESS)) ? last : -1;
    }
    // Before unmarked lines it may be the writer's own report of who said what, so more is asked.
    boolean answered =
        reply && has(text, YEAR) && !Collections.disjoint(Correspondents.words(text), recipients);
    boolean found =
        (verb && dated && (answered || has(text, ADDRESS)))
            || (programs && (has(text, SET_OFF_ADDRESS) || (reply && timed)));
    return found ? last : -1;
  }

  private static boolean has(String text, Pattern pattern) {
    return pattern.matcher(text).find();
  }

  private static Set<String> names(String listed) {
    return Set.of(listed.split(",", -1));
  }
}
