package dev.ductus.detectors.identifiers;

import com.google.common.base.Splitter;
import dev.ductus.Span;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the writer's sign-offs: a closing formula, a name, and the signature block under it. */
final class SignOffs {
  /**
   * One sign-off.
   *
   * @param span all of it
   * @param signature what follows its formula, which may be empty
   */
  record SignOff(Span span, Span signature) {}

  /** Formulas that close a letter even with no name. */
  private static final String FORMAL =
      "(?:with )?(?:(?:many )?thanks,? (?:and|&) )?(?:(?:my |all |very |the"
          + " ){0,3}(?:best|kind|kindest|warm|warmest|good) )(?:regards|wishes)(?: (?:and|&)"
          + " (?:many )?thanks)?|(?:thanks (?:and|&) )?regards|yours,? (?:(?:very|most)"
          + " )?(?:sincerely|faithfully|truly|respectfully|ever|aye|etc)|(?:(?:very|most)"
          + " )?(?:sincerely|faithfully|truly|respectfully|cordially)"
          + " yours|sincerely|respectfully(?: submitted)?|cordially|all the (?:very )?best|rgds|mit"
          + " (?:freundlichen|besten) grussen|(?:viele|beste|liebe|freundliche) grusse|(?:bien"
          + " )?cordialement|atentamente|(?:un )?saludos?(?: cordiales)?|(?:cordiali|distinti)"
          + " saluti|met vriendelijke groet(?:en)?|atenciosamente";

  /** Formulas that may as well be a last sentence. */
  private static final String CASUAL =
      "(?:with )?(?:many |much |sincere )?(?:thanks|thank you)(?: (?:again|so much|very much|a"
          + " lot|in advance|kindly))?(?: for your (?:time|help|attention|consideration))?|(?:with"
          + " |much |lots of |all my )?love|with (?:respect|gratitude|appreciation|concern)|(?:very"
          + " |my )?best|cheers|yours(?: in \\p{L}{3,20}(?:"
          + " faith)?)?|faithfully|warmly|gratefully|take care|stay safe|(?:talk|speak|see you)"
          + " soon|in solidarity|god"
          + " bless|blessings|peace|thx|ta|br|kr|bw|v/r|xoxo|greetings|signed";

  private static final Pattern FORMULA =
      Pattern.compile(
          "(?im)(?:^[ \\t]{0,80}+|(?<=[.!?]) {1,3}+)(("
              + FORMAL
              + ")|"
              + CASUAL
              + ")(?![\\p{L}'])"
              + "([,.!:;]{0,3}+)[ \\t]{0,8}+(?:[-–—~/]{1,2}+ ?+)?+");
  private static final Pattern DEVICE =
      Pattern.compile(
          "(?im)^[ \\t]{0,80}+((?:sent from (?:my |mail for |outlook|yahoo)|get outlook for )"
              + "(?:[\\w-]{0,20}+ ?+){1,4}+\\.?+)$");
  private static final Pattern AFTERWORD =
      Pattern.compile(
          "(?i)(?:p\\.?"
              + " ?){1,3}s\\b|n\\.?b\\b|(?:encl?s?|enclosures?|attachments?|attached|b?cc)[.:]|(?:appendix|annex|exhibit)\\b|from:|-{2,}"
              + " ?(?:original|forwarded)|\\[?\\d{1,2}[].)] ");
  private static final Pattern LINE = Pattern.compile("\\S(?:[^\\n]*\\S)?");
  private static final Pattern DASH = Pattern.compile("(?:[-–—~]{1,2}|/s/|From(?= \\p{Lu})) ?");
  private static final Pattern INLINE_NAME =
      Pattern.compile(
          "(?<=[.!?] )[-–—~]{1,2} ?\\p{L}[^\\n"
              + "]{0,40}$|(?<=\\p{Ll}{4}\\. )\\p{Lu}\\p{Ll}+ \\p{Lu}[\\p{L}'-]+$");
  private static final Pattern INITIALS =
      Pattern.compile("(?:\\p{Lu}\\.? ?){1,3}|(?:\\p{L}\\.){2,3}");
  private static final Pattern ROOM_TO_SIGN =
      Pattern.compile("(?i)\\P{L}+|\\W?sign(?:ed|ature)\\W?");
  private static final Pattern NAMELESS =
      Pattern.compile(
          "(?i)\\uFFFC.*|anon(?:ymous)?\\.?|(?:an?|the|your) (?:[\\p{L}-]+"
              + " ){0,3}(?:employee|citizen|resident|parent|worker|colleague|friend|whistleblower|member"
              + " of staff|team)\\.?");

  /** A sentence that makes the lines under it someone's particulars. */
  private static final Pattern ANNOUNCES =
      Pattern.compile(
          "(?i)(?:^|[.!?] )(?![^.!?]*\\b(?:my|me)\\b)[^.!?]*\\b(?:below|follows?|following|here"
              + " (?:is|are))\\b[^.!?]*\\.$");

  private static final Pattern SALUTATION =
      Pattern.compile("(?i)(?:dear|hi|hello|hey) ([^,:!]{1,40})[,:!]?");
  private static final Pattern SENDER =
      Pattern.compile("(?i)from: ?(.{1,100})|on .{5,60}, (.{1,80}) wrote:");
  private static final Splitter FIELDS =
      Splitter.onPattern(" ?[|(<\\t•·;] ?|,|\\s[-–—/]\\s| (?=[+\\d]|\\S+@)| x{1,3}$").trimResults();
  private static final int MOST_LINES = 12;
  private static final int SHORT_BLOCK = 3;
  private static final int LONGEST_LINE = 160;
  private static final int PROSE_WORDS = 7;

  private final String text;
  private final NameLexicon lexicon;
  private final BitSet patterned;
  private final List<Span> lines;

  private SignOffs(String text, List<Mention> patterned, NameLexicon lexicon) {
    this.text = text;
    this.lexicon = lexicon;
    this.patterned = Mention.cover(patterned);
    this.lines = LINE.matcher(text).results().map(m -> new Span(m.start(), m.end())).toList();
  }

  static List<SignOff> find(String text, List<Mention> patterned, NameLexicon lexicon) {
    return new SignOffs(text, patterned, lexicon).find();
  }

  /** Returns a line less the closing formula that it starts with. */
  static String withoutFormula(String line) {
    Matcher formula = FORMULA.matcher(line);
    return formula.lookingAt() ? line.substring(formula.end()) : line;
  }

  /** Returns the name that a signature's line starts with, before any job or number. */
  static Optional<PersonName> signer(String line, NameLexicon lexicon) {
    Matcher dash = DASH.matcher(line);
    String field =
        FIELDS.split(dash.lookingAt() ? line.substring(dash.end()) : line).iterator().next();
    Optional<PersonName> name = PersonName.parse(field, lexicon);
    // Lines that a reader has joined: the name, then the job.
    List<String> words = Splitter.on(' ').limit(5).splitToList(field);
    for (int n = Math.min(3, words.size() - 1); name.isEmpty() && n >= 2; n--) {
      if (Character.isUpperCase(field.charAt(0))
          && words.get(n).matches("\\p{Lu}.*")
          && NameLexicon.isGivenName(FoldedText.key(words.get(0)))) {
        name = PersonName.parse(String.join(" ", words.subList(0, n)), lexicon);
      }
    }
    return name;
  }

  private List<SignOff> find() {
    List<SignOff> found = new ArrayList<>();
    String otherSender = "";
    String addressee = "";
    boolean begun = false;
    boolean enclosed = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = line(i);
      Matcher sender = SENDER.matcher(line);
      Matcher salutation = SALUTATION.matcher(line);
      if (sender.matches() && begun) {
        otherSender = line;
      } else if (salutation.matches()) {
        addressee = salutation.group(1);
        enclosed = begun && found.isEmpty();
      }
      begun |= isProse(i);
      Optional<SignOff> here = withFormula(i, addressee);
      if (here.isEmpty()) {
        here = bare(i, begun);
      }
      if (here.isPresent()) {
        int end = here.get().span().end();
        while (i + 1 < lines.size() && lines.get(i + 1).start() < end) {
          i++;
        }
        // A letter that the text quotes is signed by someone else.
        if (!isNamedIn(otherSender, here.get().signature().of(text))
            && (!enclosed || endsLetter(i))) {
          found.add(here.get());
        }
        enclosed = false;
      }
    }
    for (Mention device : Mention.MentionType.SIGN_OFF.find(DEVICE, text)) {
      found.add(new SignOff(device.span(), new Span(device.end(), device.end())));
    }
    return found;
  }

  private boolean isNamedIn(String header, String signature) {
    String key = FoldedText.key(header);
    return !key.isEmpty()
        && signer(signature.lines().findFirst().orElse(""), lexicon)
            .filter(name -> name.words().stream().allMatch(key::contains))
            .isPresent();
  }

  private Optional<SignOff> withFormula(int i, String addressee) {
    Span line = lines.get(i);
    int from = Math.max(line.start(), line.end() - 2 * LONGEST_LINE);
    Matcher formula =
        FORMULA.matcher(text).region(from, line.end()).useAnchoringBounds(from == line.start());
    while (formula.find()) {
      boolean formal = formula.group(2) != null;
      boolean comma = formula.group(3).equals(",");
      boolean ownLine = formula.start(1) == line.start();
      String rest = text.substring(formula.end(), line.end());
      int last = blockEnd(i);
      boolean closes = endsLetter(last);
      boolean signed;
      if (rest.isEmpty()) {
        signed =
            (last > i && (isSignature(line(signed(i, last))) || (closes && (formal || comma))))
                && (ownLine || formal || comma);
        if (!signed && (formal ? ownLine || comma : ownLine && comma) && endsLetter(i)) {
          return Optional.of(signOff(formula.start(1), line.end(), i));
        }
        if (signed && (closes || (ownLine && (formal || comma)))) {
          return Optional.of(signOff(formula.start(1), lines.get(signed(i, last)).start(), last));
        }
      } else if (isSignature(rest) && (closes || (formal && ownLine))) {
        boolean thanked =
            !formal && (isNamedIn(addressee, rest) || (!ownLine && rest.matches(".*[.!?]")));
        boolean parted =
            formal
                || formula.end() > formula.end(1) + 1
                || (ownLine
                    && rest.matches("[^.!?]*")
                    && formula.group(1).matches("(?i)cheers|thanks|love"));
        if (!thanked && parted && !rest.endsWith("?")) {
          return Optional.of(signOff(formula.start(1), formula.end(), last));
        }
      }
    }
    return Optional.empty();
  }

  /** Finds a name with no formula, or with one that is not listed, at the end of a letter. */
  private Optional<SignOff> bare(int i, boolean begun) {
    String line = line(i);
    Span span = lines.get(i);
    Matcher inline = INLINE_NAME.matcher(line);
    if (endsLetter(i)
        && inline.find()
        && isSignature(inline.group())
        && (DASH.matcher(inline.group()).lookingAt()
            || signer(inline.group(), lexicon)
                .filter(name -> name.isEvident(lexicon))
                .isPresent())) {
      return Optional.of(signOff(span.start() + inline.start(), span.start() + inline.start(), i));
    }
    if (i == 0 || !begun || line.length() > LONGEST_LINE) {
      return Optional.empty();
    }
    int last = blockEnd(i);
    String above = line(i - 1);
    if (!endsLetter(last)
        || ANNOUNCES
            .matcher(above)
            .region(Math.max(0, above.length() - LONGEST_LINE), above.length())
            .find()
        || !above.matches("(?s).*[.!?)\"\\uFFFC]")
        || (above.endsWith("\"") && DASH.matcher(line).lookingAt())) {
      return Optional.empty();
    }
    if (line.matches("--|_{2,}") || line.matches("\\p{Lu}[\\p{L}']*+(?: [\\p{L}']++){0,6},")) {
      return last > i && isSignature(line(i + 1)) && !SALUTATION.matcher(line).matches()
          ? Optional.of(signOff(span.start(), lines.get(i + 1).start(), last))
          : Optional.empty();
    }
    // A list of people, or of items, is no signature.
    boolean listed =
        (last > i
                && signer(line(i + 1), lexicon).filter(name -> name.isEvident(lexicon)).isPresent())
            || (DASH.matcher(line).lookingAt()
                && last > i
                && DASH.matcher(line(i + 1)).lookingAt());
    boolean dash = DASH.matcher(line).lookingAt();
    boolean stop = line.matches(".*\\p{L}{2}[.!?]");
    boolean named =
        isInitials(line)
            || signer(line, lexicon)
                .filter(
                    name ->
                        dash
                            || name.isEvident(lexicon)
                            || isUnknownWord(line)
                            || touchesPattern(i, last))
                .filter(name -> !stop || dash || (name.parts().size() == 1 && !above.endsWith("?")))
                .isPresent();
    return named
            && !listed
            && !isProse(i)
            && !line.matches("[^,|]* \\d{1,4}(?::\\d+)?")
            && !(dash && DASH.matcher(above).lookingAt())
        ? Optional.of(signOff(span.start(), span.start(), last))
        : Optional.empty();
  }

  /** Returns the line under a formula that should hold the name, past any room left for ink. */
  private int signed(int formula, int last) {
    return formula + 1 < last && ROOM_TO_SIGN.matcher(line(formula + 1)).matches()
        ? formula + 2
        : formula + 1;
  }

  private boolean isUnknownWord(String line) {
    String key = FoldedText.key(line);
    return line.matches("\\p{Lu}\\p{Ll}{2,11}")
        && !lexicon.isKnown(key)
        && !WordList.KNOWN_ORGANISATION.has(key);
  }

  private boolean touchesPattern(int from, int to) {
    return !patterned.get(lines.get(from).start(), lines.get(to).end()).isEmpty();
  }

  private boolean isSignature(String line) {
    return line.length() <= LONGEST_LINE
        && (isInitials(line)
            || NAMELESS.matcher(line).matches()
            || signer(line, lexicon).isPresent());
  }

  private static boolean isInitials(String line) {
    String bare = DASH.matcher(line).replaceFirst("");
    String key = FoldedText.key(bare);
    return INITIALS.matcher(bare).matches()
        && (bare.contains(".") || key.length() < 3 || !key.matches(".*[aeiou].*"))
        && !WordList.ABBREVIATION.has(key)
        && !(key.length() > 1 && NameLexicon.isFunctionWord(key));
  }

  /** Returns the last of the lines after {@code i} that could belong to a signature block. */
  private int blockEnd(int i) {
    int last = i;
    while (last + 1 < lines.size()
        && last - i < MOST_LINES
        && lines.get(last + 1).length() <= LONGEST_LINE
        && !isProse(last + 1)
        && !AFTERWORD.matcher(line(last + 1)).lookingAt()) {
      last++;
    }
    if (endsLetter(last) && last - i <= SHORT_BLOCK) {
      return last;
    }
    // Short lines that nothing ties to the signature may be a heading, a list or a table.
    while (last > i + 1
        && !touchesPattern(last, last)
        && !namesPost(line(last))
        && isSetOff(last)
        && !DEVICE.matcher(line(last)).matches()) {
      last--;
    }
    return last;
  }

  private boolean isSetOff(int i) {
    return text.substring(lines.get(i - 1).end(), lines.get(i).start())
            .chars()
            .filter(c -> c == '\n')
            .count()
        > 1;
  }

  private static boolean namesPost(String line) {
    return Splitter.on(' ')
        .splitToStream(line)
        .map(FoldedText::key)
        .anyMatch(
            key -> NameLexicon.isIn(key, WordList.ROLE, WordList.ORGANISATION, WordList.PLACE));
  }

  private boolean endsLetter(int i) {
    return i + 1 == lines.size()
        || AFTERWORD
            .matcher(text)
            .region(lines.get(i + 1).start(), lines.get(i + 1).end())
            .lookingAt();
  }

  /** Returns whether a line is a sentence, or part of one. */
  private boolean isProse(int i) {
    String line = line(i);
    if (line.length() > LONGEST_LINE) {
      return true;
    }
    long small =
        Splitter.on(' ')
            .splitToStream(line)
            .filter(w -> w.matches("(?:\\p{Ll}[\\p{Ll}']*|I)[,.!?:]?"))
            .count();
    return line.matches(".*[.!?:][\")]?")
        ? small >= 2 && !NAMELESS.matcher(line).matches()
        : small >= PROSE_WORDS;
  }

  private SignOff signOff(int start, int signature, int lastLine) {
    int end = lines.get(lastLine).end();
    return new SignOff(new Span(start, end), new Span(signature, end));
  }

  private String line(int i) {
    return lines.get(i).of(text);
  }
}
