package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the numbers of cards, accounts, people and cases, by their shape or by their label. */
final class AccountNumbers {
  /** What a number may be the number of, even where the word "number" is left out. */
  private static final String HOLDER =
      "(?:account|acct|a/c|badge|card|passport|licen[cs]e|employee|payroll|policy|case|ticket|claim"
          + "|invoice|order|po|ref(?:erence)?|locker|registration|plate|permit)";

  private static final String LABEL =
      "(?:(?:"
          + HOLDER
          + "|staff|personnel|student|member(?:ship)?|customer|client|patient|hospital|nhs|ni|tax"
          + "|insurance|security|identity|identification|id|serial|routing|vat|file|complaint|works"
          + "|service|pass|clock|collar|warrant|officer|driver|worker|pension|union|medicare|record"
          + "|gmc|nmc|matriculation|roll|contractor|incident|crime|asset|bank)"
          + ",? ?\\(?(?:number|num|no\\b\\.?|nr\\b\\.?|id\\b|code|ref(?:erence)?\\b\\.?|#)"
          + "|"
          + HOLDER
          + " (?:is|was) (?:number|no\\.)|(?<!user )id|ssn|nino|iban|pin|utr|tin|ein|sin|sort"
          + " code|number plate)";
  private static final String CODE =
      "((?-i:(?:[A-Z]{1,4}+"
          + " (?=\\d))?(?=[A-Za-z/_.-]{0,12}+\\d)[A-Za-z\\d]{1,34}+(?:[/_.-](?=[A-Z\\d])[A-Za-z\\d]{1,12}+){0,6}+(?:"
          + " \\d{2,8}+(?![,.:/]\\d| [A-Z][a-z]{2})){0,6}+(?: (?:[A-D]|[A-Z]{3})\\b(?!"
          + " [a-z]{3}))?))";
  private static final Pattern LABELLED =
      Pattern.compile(
          "(?i)\\b"
              + LABEL
              + "(?:(?: (?:at|with|on|for) (?:\\p{L}{1,20} ){0,2}\\p{L}{1,20})?"
              + " (?:is|was|being|reads)|'s| ends? (?:in|with))?[\\s:#=,(\"'–—-]{0,4}+"
              + CODE);
  private static final Pattern HELD =
      Pattern.compile(
          "(?i)\\b" + HOLDER + "(?: is| was| end(?:s|ing)(?: in| with)?|\\.)?[ :#(]{1,3}+" + CODE);
  private static final Pattern SHAPED =
      Pattern.compile(
          "(?<![\\w-])(?:\\d{3}-\\d\\d-\\d{4}|\\d{3} \\d\\d \\d{4}|[A-Z]{2} ?\\d\\d ?\\d\\d ?\\d\\d"
              + " ?[A-D]|[A-Z]{2}\\d\\d(?= ?[A-Z\\d ]{0,8}\\d{3})(?:[A-Z\\d]{11,30}+|(?:"
              + " [A-Z\\d]{4}\\b){2,7}+(?: (?=[A-Z]{0,2}\\d)[A-Z\\d]{1,3}\\b)?)|[a-z]{2}\\d\\d"
              + " [a-z]{4}(?: \\d{4}){2,5}+(?: \\d{1,3})?|\\d\\d-\\d\\d-\\d\\d,?"
              + " \\d{8}|[2-6]\\d{3}(?:[ -][\\d*xX]{4}){2}[ -]\\d{4}(?<!(?:19|20)\\d\\d"
              + " (?:19|20)\\d\\d)|(?:[*xX]{4}[ -]?){3}\\d{4}|3[47]\\d\\d[ -]\\d{6}[ -]\\d{5}"
              + "|[A-Z]{1,4}-?\\d{5,12})(?![\\w-])");
  private static final Pattern UNSPACED_CARD =
      Pattern.compile("(?<![\\w.,+-])[2-6]\\d{12,18}+(?!\\w|[.,]\\d)");
  private static final Pattern DATE_OR_AMOUNT =
      Pattern.compile(
          "\\d{1,2}[./]\\d{1,2}[./]\\d{2,4}|\\d{4}-\\d\\d-\\d\\d|\\d+\\.\\d\\d?"
              + "|\\d+(?:st|nd|rd|th|s|am|pm|k|m)|\\d+-[a-z]+");
  private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d");
  private static final Cue QUANTITY =
      Cue.after("[,:]\\d| ?%| (?:dollars|pounds|euros|units|days|weeks|months|years|people|times)");

  private AccountNumbers() {}

  /** Finds the numbers that are named outright, which outrank any other reading of their digits. */
  static List<Mention> labelled(String text) {
    List<Mention> found = new ArrayList<>(MentionType.ACCOUNT.find(LABELLED, text));
    found.removeIf(code -> code.span().length() < 2);
    MentionType.ACCOUNT.find(HELD, text).stream()
        .filter(code -> code.span().length() >= 4 && !YEAR.matcher(code.span().of(text)).matches())
        .forEach(found::add);
    found.removeIf(code -> isFigure(text, code.span()));
    return found;
  }

  private static boolean isFigure(String text, Span span) {
    return DATE_OR_AMOUNT.matcher(span.of(text)).matches() || QUANTITY.marks(text, span);
  }

  static List<Mention> shaped(String text) {
    List<Mention> found = MentionType.ACCOUNT.find(SHAPED, text);
    found.removeIf(code -> code.span().of(text).matches("(?:ISO|IEC|EN|BS|USD|EUR|GBP)-?\\d+"));
    MentionType.ACCOUNT.find(UNSPACED_CARD, text).stream()
        .filter(card -> passesLuhn(card.span().of(text)))
        .forEach(found::add);
    return found;
  }

  private static boolean passesLuhn(String digits) {
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      int value = (digits.charAt(digits.length() - 1 - i) - '0') << (i % 2);
      sum += value / 10 + value % 10;
    }
    return sum % 10 == 0;
  }
}
