package dev.ductus.documents;

import static dev.ductus.documents.MailLines.Kind.FOOTER;
import static dev.ductus.documents.MailLines.Kind.SIGNATURE;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds a sender's signature, and the footers that devices, employers and lists add. */
final class MailFooters {
  private static final int LONGEST_SIGNATURE = 14;
  private static final int WIDEST_SIGNATURE = 160;
  private static final int LONGEST_NOTICE = 20;
  private static final int FEWEST_LEGAL_TERMS = 3;

  private static final String PROGRAM =
      "(?:i(?:pad|pod|os)|android|galaxy|samsung|blackberry|huawei|pixel|xperia|nokia|\\w*phone"
          + "|mobile|tablet|device|outlook|windows|thunderbird|tuta(?:nota)?|superhuman|spark"
          + "|(?:g|proton ?|aol |yahoo |k-9 |blue|air|fast)mail|mail app)";
  private static final Pattern DEVICE =
      Pattern.compile(
          "(?iu)(?:(?:sent|typed) (?:from|with|via|using|on)|envoyé (?:de|depuis|avec|à partir de)"
              + "|enviado (?:desde|do|de)|inviato da|ver(?:zonden|stuurd) vanaf|skickat från"
              + "|gesendet (?:von|mit)|von meinem)(?: \\S++){0,4}? "
              + PROGRAM
              + "\\b(?:(?: (?!(?:so|and|but|at|to|as|because)\\b)[^\\s,]++){0,7}+"
              + "|\\W{1,3}+(?:so )?(?:please )?(?:excuse|forgive|pardon|sorry|apolog).{0,60})\\.?"
              + "|(?:get|download|obtenir|télécharger|obtener) (?:outlook|\\w+mail) \\S++ \\S++"
              + "|outlook für \\S++ (?:herunterladen|beziehen)");
  private static final Pattern LINK = Pattern.compile(" ?[<(\\[]https?://[^\\s>)\\]]*+[>)\\]]");
  private static final Pattern STOCK_FOOTER =
      Pattern.compile(
          "(?i)\\S++(?: \\S++)? mailing list(?:$| -- )"
              + "|you(?: received| are receiving|['’]re receiving) this (?:message|e-?mail) because"
              + "|to unsubscribe(?:[,:]| from this| send| e-?mail| or | click| visit)"
              + "|for additional commands, e-mail|(?:please )?(?:consider|think of|think about) the"
              + " environment before printing|virus-free\\."
              + "|this (?:e-?mail|message) (?:has been|was) (?:checked|scanned) (?:for|by)"
              + "|\\W?(?:caution|warning|external(?: e-?mail)?)\\W{1,3}+this (?:e-?mail|message)"
              + " (?:originated|came|was sent|is) from (?:outside|an external)"
              + "|.{0,80}\\bregistered in (?:england|scotland|wales|ireland)\\b.{0,60}"
              + "\\b(?:no|number)\\b\\W{0,3}+\\w{0,2}\\d{5}");
  private static final Pattern NOTICE_OPENING =
      Pattern.compile(
          "(?iu)\\W{0,9}+(?:(?:(?:important|legal|confidential(?:ity)?|privileged|and|e-?mail"
              + "|disclaimer|notice|note|statement|warning|of)\\b\\W{0,9}+){1,4}+$"
              + "|(?:\\p{L}++ ){0,2}(?:disclaimer|notice|note|confidential(?:ity)?|important"
              + "|warning) ?[:-]|this (?:e-?mail|message|communication|transmission|electronic)"
              + "|the (?:information|contents?) |(?:any|the) (?:views|opinions|unauthori)"
              + "|if you (?:are not|have received|received)|diese (?:e-?mail|nachricht)"
              + "|ce (?:message|courriel)|este (?:mensaje|correo))");
  private static final Pattern NOTICE_WORDING =
      Pattern.compile(
          "intended (?:solely|only|exclusively|recipient)|received? (?:this|it)\\b.{0,30}\\b"
              + "(?:in error|by mistake)|may contain (?:confidential|privileged)"
              + "|not necessarily (?:represent|reflect|those)|vertrauliche.{0,60}informationen"
              + "|confiden[tc]i[ae]l.{0,200}destinata");
  private static final Pattern LEGAL_TERM =
      Pattern.compile(
          "\\b(?:confidential|privileged|proprietary|recipient|addressee|sender|attachments"
              + "|liabilit|virus|prohibited|forbidden|unauthori|unlawful|intended|disclos|disclaim"
              + "|notice|notify|delete|legally)");

  /** A firm's notice may say "notify me", but it does not say "I". */
  private static final Pattern FIRST_PERSON = Pattern.compile("\\b(?:i|my)\\b");

  private static final Pattern SIGN_OFF =
      Pattern.compile(
          "(?iu)(?:(?:with )?(?:(?:many )?thanks (?:and|&) )?(?:(?:very )?best |kind(?:est)? "
              + "|warm(?:est)? )?(?:regards|wishes)|(?:all (?:the )?)?best|cheers|rgds|br|ta|warmly"
              + "|(?:with )?(?:many )?thanks(?: again| in advance| so much)?|thank you|take care"
              + "|(?:yours )?(?:sincerely|faithfully|truly|respectfully)(?: yours)?|yours"
              + "|(?:lots of |much )?love|(?:speak|talk) soon|(?:bien )?cordialement"
              + "|(?:mit freundlichen|viele|beste|liebe) grü(?:ß|ss)en?|saludos|un saludo"
              + "|atentamente|cordiali saluti|met vriendelijke groet(?:en)?)"
              + "(?<stop>[,.!]?)(?: (?<name>.{1,40}))?");
  private static final Pattern NAME =
      Pattern.compile("[-–—~]{0,2} ?\\p{Lu}[\\p{L}'’-]*+(?:\\.? ?\\p{Lu}[\\p{L}'’-]*+){0,3}+\\.?");
  private static final Pattern CONTACT = Pattern.compile("\\w@\\w|\\d[\\d ().-]{5}\\d");
  private static final Pattern POSTSCRIPT = Pattern.compile("(?i)p\\.? ?(?:p\\.? ?)?s\\b.*");
  private static final Pattern LOWER_CASE_WORD = Pattern.compile("(?<!\\S)\\p{Ll}++\\p{P}?(?!\\S)");

  private final MailLines lines;
  private final Set<String> sender;

  private MailFooters(MailLines lines, Set<String> sender) {
    this.lines = lines;
    this.sender = sender;
  }

  /** Marks what is left once quotations are. {@code sender} has the words of the sender's name. */
  static void mark(MailLines lines, Set<String> sender) {
    MailFooters footers = new MailFooters(lines, sender);
    footers.markFooters();
    footers.markSignature();
  }

  private void markFooters() {
    int previous = -1;
    for (int i : lines.own()) {
      int end = lines.isOwn(i) ? endOfFooter(i) : i;
      if (end > i) {
        lines.mark(lines.matches(previous, MailLines.RULE) ? previous : i, end, FOOTER);
        lines.mark(end, lines.matches(end, MailLines.RULE) ? end + 1 : end, FOOTER);
      }
      previous = i;
    }
  }

  /** Returns the line after a footer that starts here, or this line if none does. */
  private int endOfFooter(int start) {
    String line = lines.get(start);
    if (line.length() <= WIDEST_SIGNATURE
        && DEVICE.matcher(LINK.matcher(line).replaceAll("")).matches()) {
      return start + 1;
    }
    boolean stock = STOCK_FOOTER.matcher(line).lookingAt();
    if (!stock && !NOTICE_OPENING.matcher(line).lookingAt()) {
      return start;
    }
    StringBuilder paragraph = new StringBuilder(line);
    // A notice may have a heading of its own.
    int end =
        !stock && Correspondents.words(line).size() <= 4 ? lines.nextWritten(start) : start + 1;
    while (lines.isOwn(end) && end < start + LONGEST_NOTICE) {
      paragraph.append(' ').append(lines.get(end++));
    }
    if (stock) {
      // Unlike a footer, a warning above the message may have the message right below it.
      return line.endsWith(".") ? start + 1 : end;
    }
    return isNotice(paragraph.toString().toLowerCase(Locale.ROOT)) ? end : start;
  }

  private static boolean isNotice(String paragraph) {
    return !FIRST_PERSON.matcher(paragraph).find()
        && (NOTICE_WORDING.matcher(paragraph).find()
            || LEGAL_TERM.matcher(paragraph).results().map(MatchResult::group).distinct().count()
                >= FEWEST_LEGAL_TERMS);
  }

  private void markSignature() {
    int[] own = lines.own();
    int end = own.length;
    for (int n = own.length - 1; n > 0; n--) {
      end = lines.matches(own[n], POSTSCRIPT) ? n : end;
    }
    int start = end;
    // Below a closing formula and the sender's name, a signature may hold sentences.
    for (int n = end - 2; n > 0 && start == end && end - n <= 2 * LONGEST_SIGNATURE; n--) {
      if (lines.matches(own[n], SIGN_OFF)
          && opensSignature(own, n, end)
          && isSender(lines.get(own[n + 1]))) {
        start = n;
        end = afterthought(own, n + 2, end);
      }
    }
    boolean brief = true;
    for (int n = start - 1; n > 0; n--) {
      int line = own[n];
      boolean near = start - n <= LONGEST_SIGNATURE;
      if (lines.isSignatureSeparator(line)
          || (near && lines.get(line).equals("--"))
          || (near && brief && opensSignature(own, n, end))
          || (start == n + 1 && lines.matches(line, MailLines.RULE))) {
        start = n;
      }
      brief = start == n || (brief && !isSentence(lines.get(line)));
    }
    for (int n = start; n < end; n++) {
      lines.mark(own[n], own[n] + 1, SIGNATURE);
    }
  }

  /** Returns the first paragraph that starts with a sentence and has no number or address below. */
  private int afterthought(int[] own, int from, int to) {
    return IntStream.range(from, to)
        .filter(n -> own[n - 1] < own[n] - 1 && isSentence(lines.get(own[n])))
        .filter(n -> !hasContact(own, n + 1, to))
        .findFirst()
        .orElse(to);
  }

  /** Whether a line is a closing formula above a name, or the name of the sender. */
  private boolean opensSignature(int[] own, int n, int end) {
    String line = lines.get(own[n]);
    String next = n + 1 < end ? lines.get(own[n + 1]) : "";
    Matcher closing = SIGN_OFF.matcher(line);
    if (closing.matches()) {
      String name = closing.group("name");
      // "Thanks, Sam" may be said to Sam.
      return name != null
          ? isSender(name)
          : closing.group("stop").equals(",") || isSender(next) || isName(next);
    }
    String before = lines.get(own[n - 1]);
    boolean setOff = own[n - 1] < own[n] - 1 || isSentence(before);
    if (!setOff || before.endsWith(":")) {
      return false;
    }
    List<String> fields = List.of(line.split(" ?[|,•·] | [-–—] ", -1));
    return isSender(fields.get(0))
        || (isName(line) && line.matches("[–—~].*|-\\S.*") && next.isEmpty())
        || (isName(fields.get(0))
            && sharesAWordWithSender(fields.get(0))
            && hasContact(own, n, end));
  }

  private boolean hasContact(int[] own, int from, int to) {
    for (int n = from; n < Math.min(to, from + LONGEST_SIGNATURE); n++) {
      if (CONTACT.matcher(lines.get(own[n])).find()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a line holds only the sender's names, their initials, or a short form of one. */
  private boolean isSender(String line) {
    Set<String> words = Correspondents.words(line.replaceFirst(" x++$", ""));
    return !words.isEmpty()
        && !line.endsWith("?")
        && words.stream().allMatch(word -> sender.stream().anyMatch(name -> name.startsWith(word)));
  }

  /** A login such as "ssample" holds a name without being one. */
  private boolean sharesAWordWithSender(String line) {
    return Correspondents.words(line).stream()
        .anyMatch(word -> word.length() > 2 && sender.stream().anyMatch(s -> s.contains(word)));
  }

  private static boolean isName(String line) {
    return line.length() <= WIDEST_SIGNATURE && NAME.matcher(line).matches();
  }

  private static boolean isSentence(String line) {
    if (line.length() > WIDEST_SIGNATURE) {
      return true;
    }
    long plain = LOWER_CASE_WORD.matcher(line).results().count();
    boolean stopped = line.endsWith(".") || line.endsWith("?") || line.endsWith("!");
    return plain >= (CONTACT.matcher(line).find() ? 6 : stopped ? 2 : 6);
  }
}
