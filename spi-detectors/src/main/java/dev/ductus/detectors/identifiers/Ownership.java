package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Says whose a number or an address is, from the words that lead up to it. */
final class Ownership {
  /** The words that may stand between "my" and an identifier. "Manager" is not among them. */
  static final String MINE =
      "(?:own|personal|private|work|home|office|direct|other|old|new|current|usual|secure|second"
          + "|mobile|cell|cellphone|(?:tele)?phone|tel|landline|fax|desk|line|ext|extension|bleep|pager"
          + "|e-?mail|mail|gmail|protonmail|signal|whatsapp|telegram|twitter|linkedin|github|reddit|skype"
          + "|slack|instagram|facebook|mastodon|discord|contact|details|postal|mailing|street|address|post"
          + " ?code|zip|code|flat|house|apartment|number|no\\.?|id|staff|employee|payroll|personnel"
          + "|student|badge|pass|card|credit|debit|bank|account|sort|iban|passport|driving|driver'?s"
          + "|licen[cs]e|national|insurance|social|security|ssn|nino|ni|nhs|tax|membership|member|union"
          + "|policy|customer|patient|pension|locker|clock|collar|warrant|service|works|registration"
          + "|car(?:'s)?|plate|pin|reference|ref|case|claim|complaint|ticket|user|username|userid|name"
          + "|log-?[io]n|handle|screen|profile|page|ip|mac|laptop(?:'s)?|computer(?:'s)?|pc|machine"
          + "|workstation|folder|directory|network|windows|company|corporate|system|daytime|gmc|nmc|preferred|main|primary|full|best|temporary|anonymous|burner|spare|internal|identity|identification|access|swipe|fob|key|nurse|nursing|officer|worker|plate|vehicle|domain|sign-?in|info|information)";

  /** A word that brings in another person, another clause or a place that is not the writer's. */
  private static final String OTHER =
      "(?:he|she|they|him|his|hers?|them|their|its|your?|who(?:se|m)?|from|about|that|because|when|while|and"
          + "|manager|boss|supervisor|colleague|friend|lawyer|solicitor|police|regulator|company|firm"
          + "|depot|reception|switchboard|helpline|hotline|hr|said|told|gave|sent|showed|asked"
          + "|(?-i:(?!(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)\\p{Lu}\\p{Ll}++))\\b";

  /** Words of one sentence, of which none is another's. */
  private static final String ASIDE =
      "(?:[ ,;(]{1,2}(?:" + MINE + "\\b|(?!" + OTHER + ")[\\p{L}\\d'-]{1,20}+\\)?))";

  private static final String IS =
      "(?:,? (?:which |that )?(?:is|was|are|remains|being|reads|has changed to|ends?|ending)|'s)?"
          + "(?: (?:now|still|at|on|in|with|number|as follows|below)){0,2}";

  /** Punctuation, and the start of a path that leads to a login. */
  private static final String END =
      "(?:(?<=ext|no)\\.)?[\\s:,=(<\"'`#–—-]{0,4}(?:[a-z]:)?(?:[\\\\/]{1,2}\\w{1,24}[\\\\/]{1,2})?";

  private static final String CALL =
      "(?:call|ring|phone|telephone|text|reach|contact|e-?mail|mail|message|dm|fax|whatsapp|ping)";
  private static final String LABEL = "(?: (?:the|an?))?(?: " + MINE + "){0,4}";
  private static final String I =
      "i(?:'m| am|'ve| have| had| was| used to)?(?:"
          + " (?:been|still|now|currently|also|usually|always)){0,2}";

  private static final Cue CLAIMED =
      Cue.before(
          "(?:"
              + String.join(
                  "|",
                  "my(?: (?:and )?%s){1,6}(?:, (?:should|if) [\\p{L} ]{1,30},|,? \\(?(?:number|no\\.)| (?:at|with|on|for|in|as) (?:\\p{L}{1,20} ){0,2}\\p{L}{1,20}| there| here)?%s"
                      .formatted(MINE, IS),
                  "mine(?: is| was|'s)",
                  "(?:%s|find|follow|catch|try|add|pay|visit|get|hold of|(?:touch|contact) with|(?:number|address) for)"
                          .formatted(CALL)
                      + " me%s{0,10}".formatted(ASIDE),
                  "%s(?:ed|ing|s) me(?: (?:back|at|on|home|work|my|%s)){1,5}".formatted(CALL, MINE),
                  "(?:write|reply|respond|reach out|get back|speak|talk|sen[dt]|post|forward)(?: \\p{L}{1,12}){0,3} to me%s{0,6}"
                      .formatted(ASIDE),
                  "(?:give|drop|send|shoot) me an? (?:call|ring|line|text|message|note|e-?mail)%s{0,6}"
                      .formatted(ASIDE),
                  "(?:reach|contact) me,? you can%s{0,6}".formatted(ASIDE),
                  "i(?: (?:can|may)(?: \\p{L}{3,8})? be|'m| am)(?: \\p{L}{3,8})?"
                      + " (?:reached|contacted|found|called"
                      + "|e-?mailed|reachable|contactable|available)%s{0,10}".formatted(ASIDE),
                  "(?:%s|we) (?:liv(?:e|ed|ing)|resid(?:e|ed|ing)|stay(?:ing)?|rent(?: a \\p{L}{3,9})?|moved)%s{0,5}? (?:at|on|in|to)(?: number| no\\.)?"
                      .formatted(I, ASIDE),
                  "%s (?:post|tweet|write|blog|appear|am listed|listed|known) (?:\\p{L}{1,12} ){0,3}(?:as|under)%s"
                      .formatted(I, LABEL),
                  "%s (?:log(?:ged|ging)?|sign(?:ed)?|clock(?:ed)?) (?:in|on|into)%s{0,4}? (?:as|from|with|using|under)%s"
                      .formatted(I, ASIDE, LABEL),
                  "i(?:'m| am)(?: on)?%s(?: as| at)?(?<!'m|am)".formatted(LABEL),
                  "i (?:hold|have|use|carry|wear|go by|was (?:given|issued|assigned))(?: the| an?)?(?: %s){1,4}"
                      .formatted(MINE),
                  "%s(?: (?:work(?:ed|ing)?|employed|joined|an?|the))(?: (?!(?:with|under|beside|who|whose|when|that|to|by)\\b)[\\p{L}\\d']{1,20}+){0,12}(?: \\(|, )(?:staff|employee|payroll|badge|student)(?: %s){0,2}"
                      .formatted(I, MINE))
              + ")"
              + END);

  /** An invitation that names nobody is an invitation to reach the writer. */
  private static final Cue INVITED =
      Cue.before(
          "(?:i(?:'m| am)(?: at)?|get in touch (?:on|at|via)|(?:please|you can|you may|feel free to|questions,|details,|information,) (?:%s|reply|respond|write back)(?: (?:to|on|at|via))?|^(?:reply[ -]to|contact):|(?:replies|reply) to)%s"
              .formatted(CALL, END));

  private static final Cue CLAIMED_AFTER =
      Cue.after(
          " and ask for me|(?:,? (?:which |that )?(?:is|was) |\\.? (?:that|this)(?: is|'s) |"
              + " ?\\()(?:mine|my(?: "
              + MINE
              + "){1,4}(?=[.,;)]|$| and| if))");

  /** What may part two identifiers of one owner, as in "call me on one or e-mail the other". */
  private static final Pattern SAME_OWNER =
      Pattern.compile(
          "(?i)(?:'s)?[>)]?(?: \\(\\p{L}{1,12}\\))?[ ,;/|(–—\\n"
              + "-]{0,3}(?:(?:on|at|via|by|or|and(?: from)?|with|the|as|else|write"
              + " to|but|please|use|try|instead|alternatively|otherwise|you|can|be|reached|contacted|is|of|me|"
              + CALL
              + "|(?!office|company|case|complaint|claim|ticket|account|ref)"
              + MINE
              + ")[ ,:]{1,2}){0,8}[<(#]?");

  private static final Pattern SALUTATION = Pattern.compile("(?im)^[ \\t]*+(?:dear|to whom) ");
  private static final int LETTERHEAD = 600;
  private static final int FARTHEST = 120;

  private Ownership() {}

  /** Returns whether the text speaks of an identifier in the first person. */
  static boolean isClaimed(String text, Mention mention) {
    Span span = mention.span();
    return isLetterhead(text, span)
        || CLAIMED.marks(text, span)
        || CLAIMED_AFTER.marks(text, span)
        || (mention.type() == MentionType.CONTACT && INVITED.marks(text, span));
  }

  /** A letter opens with its sender's address, and has its reader's under a name. */
  private static boolean isLetterhead(String text, Span span) {
    return span.start() < FARTHEST
        && text.substring(0, span.start()).isBlank()
        && SALUTATION.matcher(text).region(0, Math.min(text.length(), LETTERHEAD)).find();
  }

  /**
   * Returns whether an identifier belongs to the person, or the identifier, that ends at an offset.
   */
  static boolean continues(String text, int from, Mention mention) {
    return from <= mention.start()
        && mention.start() - from < FARTHEST
        && SAME_OWNER.matcher(text).region(from, mention.start()).matches();
  }

  /** Returns the mentions that are claimed, and those that are listed after one of them. */
  static List<Mention> owned(String text, List<Mention> mentions, Predicate<Mention> claimed) {
    List<Mention> owned = new ArrayList<>();
    for (Mention mention : mentions) {
      if (claimed.test(mention)
          || (!owned.isEmpty() && continues(text, owned.get(owned.size() - 1).end(), mention))) {
        owned.add(mention);
      }
    }
    return owned;
  }
}
