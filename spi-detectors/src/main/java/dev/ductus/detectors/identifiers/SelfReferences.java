package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a text calls its writer's own: "call me on", "I live at", "my name is". */
final class SelfReferences {
  private static final String NAME =
      "((?-i:(?:(?:Mrs?|Ms|Dr|Prof|\\p{Lu})\\. ?|\\p{L}[\\p{L}'-]{0,30}+"
          + " ){0,5}\\p{L}[\\p{L}'-]{0,30}+))";
  private static final Pattern NAMED =
      Pattern.compile(
          "(?i)\\b(?:my (?:(?:full|real|first|last|given|family|maiden|legal|married|middle|own)"
              + " )?(?:name|surname|nickname|initials)(?: is| are| was|'s|:|,| \\()|i go by(?: the"
              + " name(?: of)?)?|i(?:'m| am) (?:known"
              + " as|named)|(?:people|friends|colleagues|everyone|you can|you may|please) calls?"
              + " me|i,? the undersigned,?) ?\"?(?="
              + NAME
              + ")");

  /** Openings that anything may follow, so that what does must look like a name. */
  private static final List<String> INTRODUCTIONS =
      List.of(
          "i(?:'m| am)(?: called| writing as)? ",
          "(?<!\\b(?:and|nor|or|than|war|part|phase) )i(?:, | \\()(?=[^,)\\n]{2,60}[,)])",
          "i (?=[^,.\\n]{5,40} (?:am|do|hereby|declare|confirm|swear|state|certify|wish)\\b)",
          "(?:myself|(?:to|by|from) me)(?:, | \\()"
              + "(?=[^,.)\\n]{2,60}(?:[.)]|, (?:on|at|in|as|by|the)\\b))",
          "my signature[ ,(\"]{1,3}",
          "this (?:statement|report|letter|complaint) is (?:made|written|submitted|filed) by ",
          "^(?:hi|hello|hey|good \\p{L}{1,12})[^.\\n]{0,20}[,.!] (?:this is|it's) ",
          "^this is (?=[^.,\\n]{2,40} (?:from|here|writing|in)\\b)",
          "^(?:(?:hi|hello|hey)[,!] )?(?=[\\p{L} ]{2,30} here[,.:])");

  private static final Pattern INTRODUCED =
      Pattern.compile("(?im)\\b(?:" + String.join("|", INTRODUCTIONS) + ")(?=" + NAME + ")");

  /** A line that credits the writer, in a heading or a margin. */
  static final String CREDIT =
      "(?:(?:from|author|sender|writer|complainant|reporter|(?:your |full"
          + " )?name|signed|signature|signed by)[ \\t]{0,8}:|(?:\\p{L}{2,20}"
          + " )?(?:prepared|written|submitted|compiled|drafted|authored|reported|filed|raised|created|printed|completed)"
          + " by:?|(?:(?:a |witness )?(?:report|notes?|memo|statement|complaint) )?by:?|(?:witness"
          + " )?(?:statement|affidavit|declaration|testimony) of)[ \\t]{1,8}";

  private static final Pattern CREDITED =
      Pattern.compile("(?im)^[ \\t]{0,40}" + CREDIT + "(\\S[^\\n]{0,160})$");
  private static final Cue UNDER_SUBJECT =
      Cue.before(
          "^(?!subject: *\\S)[^\\n"
              + "]{0,30}\\b(?:accused|respondent|subject|suspect|victim|patient|witness(?!"
              + " statement)|(?:person|people|employee|individual)s?"
              + " (?:concerned|involved|responsible|reported))[^\\n"
              + "]{0,20}\\n"
              + "{1,2}");
  private static final Pattern FIELD =
      Pattern.compile("(?i)\\n{1,2}[ \\t]{0,40}(?:" + Ownership.MINE + " ?){1,3}:[ \\t]{0,8}");
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?m)^(?![\\p{L} -]{2,20}:).*?(?: \\p{Ll}{1,30}+,?){3}(?:[.:!?]|.{0,200}[.:!?])");
  private static final Pattern QUOTED =
      Pattern.compile(
          "(?m)\"[^\"\\n]{1,1000}+\"|^>.*|(?<![\\p{L}.,])'\\p{L}(?:[^'\\n]|'(?=\\p{L})){1,200}+'"
              + "|\\b(?:[Hh]e|[Ss]he|[Tt]hey) (?:said|wrote|replied|texted)[:,] [^.\\n]{1,200}");
  private static final Pattern PASTED_MAIL =
      Pattern.compile(
          "(?im)^(?:from:.*\\n"
              + "{1,2}(?:sent|to|date|subject):|on .{5,120} wrote:$|-{2,}"
              + " ?(?:original|forwarded))");
  private static final int PASTED_REACH = 1500;

  private final String text;
  private final NameLexicon lexicon;
  private final int headEnd;
  private final BitSet quoted;

  SelfReferences(String text, NameLexicon lexicon) {
    this.text = text;
    this.lexicon = lexicon;
    Matcher sentence = SENTENCE.matcher(text).region(0, Math.min(text.length(), PASTED_REACH));
    this.headEnd = sentence.find() ? sentence.start() : Math.min(text.length(), PASTED_REACH);
    this.quoted = Mention.cover(MentionType.PHRASE.find(QUOTED, text));
    Matcher pasted = PASTED_MAIL.matcher(text);
    for (int from = headEnd; pasted.find(from); from = pasted.end()) {
      // Where a pasted message ends cannot be told, so only its first paragraph is discounted.
      int reach = Math.min(text.length(), pasted.end() + PASTED_REACH);
      Matcher body = SENTENCE.matcher(text).region(pasted.end(), reach).useAnchoringBounds(false);
      if (body.find()) {
        int end = text.substring(body.end(), reach).indexOf('\n');
        quoted.set(pasted.start(), end < 0 ? reach : body.end() + end);
      }
    }
  }

  /** Returns those of the text's patterned identifiers that it says are the writer's. */
  List<Mention> owned(List<Mention> patterned) {
    return Ownership.owned(
        text,
        patterned,
        mention -> !quoted.get(mention.start()) && Ownership.isClaimed(text, mention));
  }

  /** Returns the names by which the writer introduces themselves. */
  List<PersonName> names() {
    List<PersonName> names = new ArrayList<>();
    for (Mention words : MentionType.PERSON.find(NAMED, text)) {
      leadingName(words, true).ifPresent(names::add);
    }
    for (Mention words : MentionType.PERSON.find(INTRODUCED, text)) {
      leadingName(words, false).ifPresent(names::add);
    }
    return names;
  }

  /** Reads the name that some words start with. After "I am" it must look like one by itself. */
  private Optional<PersonName> leadingName(Mention mention, boolean announced) {
    if (quoted.get(Math.max(0, mention.start() - 2))) {
      return Optional.empty();
    }
    CasedWords words = new CasedWords(mention.span().of(text), new BitSet(), lexicon);
    boolean capitals = words.isCapitalised(0);
    int last = -1;
    for (int i = 0; i < words.size() && (i == 0 || words.joins(i)); i++) {
      boolean listed = NameLexicon.isGivenName(words.key(i)) || words.is(i, WordList.SURNAME);
      boolean part =
          capitals
              ? words.isCapitalised(i)
                  && (listed || words.isInitial(i) || !words.isFunction(i))
                  && !(words.isShouted(i) && i > 1 && words.isOrdinary(i))
              : !words.isOrdinary(i) || (listed && announced && !words.isFunction(i));
      if (part) {
        last = i;
        if (words.gap(i + 1).startsWith("'")) {
          return Optional.empty();
        }
      } else if (!words.is(i, WordList.PARTICLE)) {
        break;
      }
    }
    if (last < 0) {
      return Optional.empty();
    }
    PersonName name = words.name(0, last);
    String first = name.parts().get(0);
    if (name.words().isEmpty() || NameLexicon.isGeneric(String.join(" ", name.words()))) {
      return Optional.empty();
    }
    if (announced && !(WordList.CALENDAR.has(first) && !NameLexicon.isGivenName(first))) {
      return words.isShouted(0) && words.isOrdinary(0) && !NameLexicon.isGivenName(first)
          ? Optional.empty()
          : Optional.of(name);
    }
    boolean given =
        NameLexicon.isGivenName(first) && !(words.isShouted(0) && last == 0 && words.isOrdinary(0));
    boolean foreign =
        capitals
            && !words.isShouted(0)
            && name.words().stream()
                .noneMatch(
                    w ->
                        NameLexicon.isIn(
                            w,
                            WordList.PEOPLE,
                            WordList.CALENDAR,
                            WordList.PLACE,
                            WordList.KNOWN_ORGANISATION))
            && (last > 0 || !lexicon.isKnown(first));
    boolean faith = last == 0 && first.equals("christian");
    return (given || foreign) && !faith
        ? PersonName.parse(
            new Span(0, words.span(last).end()).shift(mention.start()).of(text), lexicon)
        : Optional.empty();
  }

  /**
   * Returns what follows "From:" or "Prepared by" above the first sentence or at the end, with the
   * fields under it. Elsewhere such a line belongs to something that the text cites.
   */
  List<String> credits() {
    List<String> credits = new ArrayList<>();
    Matcher credit = CREDITED.matcher(text);
    Matcher field = FIELD.matcher(text);
    while (credit.find()) {
      boolean last =
          text.length() - credit.end() < 200
              && !credit.group().strip().matches("(?i)from.*")
              && !SENTENCE.matcher(text.substring(credit.end())).find();
      if ((credit.start() <= headEnd || last)
          && !quoted.get(credit.start(1))
          && !UNDER_SUBJECT.marks(text, new Span(credit.start(), credit.end()))) {
        credits.add(
            credit
                .group(1)
                .replaceFirst("(?i) (?:regarding|concerning|about|against|re|on|for|to)\\b.*", ""));
        for (int at = credit.end();
            field.region(at, text.length()).lookingAt() && at < credit.end() + 400; ) {
          int end = text.indexOf('\n', field.end());
          credits.add(text.substring(at, end < 0 ? text.length() : end).strip());
          at = end < 0 ? text.length() : end;
        }
      }
    }
    return credits;
  }
}
