package dev.ductus.detectors.identifiers;

import com.google.common.base.CharMatcher;
import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.ValidationResult;
import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds telephone numbers. libphonenumber says which are possible; its own search is not used, as
 * it needs the writer's country, and takes either every long figure or no number that is not in
 * service.
 */
final class TelephoneNumbers {
  private static final int FEWEST_DIGITS = 6;
  private static final int MOST_DIGITS = 15;
  private static final int LONGEST_AREA_CODE = 8;

  /** Countries with a trunk prefix of 0, whose lengths between them cover most others'. */
  private static final List<String> TRUNK_ZERO = List.of("GB", "AU", "FR", "IE", "IN", "NG", "NZ");

  private static final Pattern GROUPS =
      Pattern.compile(
          "(?<![\\p{L}\\d\\p{Sc}#+]|\\d[.,/:-]|\\p{L}-)\\(?+(?:\\+ ?+)?+\\d{1,15}+"
              + "(?:(?:\\)[ .-]{0,2}+\\(?+| ?+\\(| ?[-–/] ?|\\.| {1,2}+|(?<=\\d{3})\\n(?=\\d{3}))"
              + "\\d{1,12}+){0,7}+");
  private static final String EXTENSION = "(?:ext(?:ension|n)?+\\.?+(?: is|:)? ?+|x)";
  private static final Pattern TRAILING_EXTENSION =
      Pattern.compile("(?i),? ?" + EXTENSION + "\\d{1,6}+\\b");
  private static final Pattern LONE_EXTENSION =
      Pattern.compile(
          "(?i)\\b(?:ext(?:ension|n)?+|bleep|pager)\\.?+(?: number)?(?: is|:)? ?+(\\d{3,6}+)\\b"
              + "(?![.,]\\d)|\\b(?:on|at|is) (x\\d{3,6}+)\\b");
  private static final Pattern NORTH_AMERICAN =
      Pattern.compile("(?:1[ .-]?)?\\(?[2-9]\\d\\d\\)?[ ./–-]{0,3}\\d{3}[ .\\n–-]{0,3}\\d{4}");
  private static final Pattern LOCAL = Pattern.compile("[2-9]\\d\\d-\\d{4}(?<!00)");
  private static final Pattern MOBILE_IN_GROUPS =
      Pattern.compile("[6-9]\\d{4}[ -]\\d{5}|1[3-9]\\d[ -]\\d{4}[ -]\\d{4}");
  private static final Pattern DATE_OR_FIGURE =
      Pattern.compile(
          "(?s)(?:[0-3]?\\d([./-])[0-3]?\\d\\1(?:(?:19|20)\\d\\d|\\d\\d(?!\\1))"
              + "|(?:19|20)\\d\\d([./-])[01]?\\d\\2[0-3]?\\d)(?!\\d).*"
              + "|(?:(?:1[5-9]|20)\\d\\d\\D{0,3}){2,4}|\\d+\\.\\d+|0\\.\\d.*"
              + "|[012]?\\d\\.?[0-5][05] ?[-–] ?[012]?\\d\\.?[0-5][05]");
  private static final Cue CALLED =
      Cue.before(
          "(?:(?:tele|cell)?phone[ds]?|tel|mob(?:ile)?|cell|fax|landline|hotline|helpline|whatsapp"
              + "|signal|switchboard|direct line|dial(?:l?ed)?|call(?:ed)?|r[ia]ng|text"
              + "|(?:reach|contact)(?:ed)?|(?:my|his|her|their|our|home|work|other) number)"
              + "(?:[ .:]{1,3}(?:me|us|him|her|them|number|no|is|was|on|at|back|directly)){0,4}"
              + "[ .:]{0,3}");
  private static final Cue COUNTED =
      Cue.before("(?:\\p{Sc}|usd|eur|gbp|isbn:?|version|build|pages?|pp\\.|total(?:led| of)?) ?");
  private static final Cue UNIT =
      Cue.after(
          "[.,:]\\d|\\p{L}| ?%| (?:dollars|pounds|euros|usd|eur|gbp|units|people|tonne?s|kg|km"
              + "|miles|bytes|times|items|words|hours|years)");

  private TelephoneNumbers() {}

  static List<Mention> find(String text) {
    List<Mention> found = new ArrayList<>();
    Matcher groups = GROUPS.matcher(text);
    Matcher extension = TRAILING_EXTENSION.matcher(text);
    for (int from = 0; groups.find(from); ) {
      from = groups.end();
      // A figure may follow the number, so the groups after a space are dropped one by one.
      for (int end = groups.end(); end - groups.start() >= FEWEST_DIGITS; end--) {
        if (end < groups.end() && !Character.isWhitespace(text.charAt(end))) {
          continue;
        }
        Span span = trim(text, new Span(groups.start(), end));
        boolean extended = extension.region(span.end(), text.length()).lookingAt();
        if ((extended || !UNIT.marks(text, span)) && isNumber(text, span)) {
          from = extended ? extension.end() : span.end();
          found.add(new Mention(MentionType.CONTACT, new Span(span.start(), from)));
          break;
        }
      }
    }
    found.addAll(MentionType.CONTACT.find(LONE_EXTENSION, text));
    return found;
  }

  /** Leaves out a bracket that the number does not close, and what follows its last digit. */
  private static Span trim(String text, Span span) {
    String number = span.of(text);
    int start = number.startsWith("(") && !number.contains(")") ? 1 : 0;
    int end = CharMatcher.inRange('0', '9').lastIndexIn(number) + 1;
    return new Span(start, end).shift(span.start());
  }

  private static boolean isNumber(String text, Span span) {
    String number = span.of(text);
    String digits = PhoneNumberUtil.normalizeDigitsOnly(number);
    if (digits.length() < FEWEST_DIGITS
        || digits.length() > MOST_DIGITS
        || number.indexOf('/') > LONGEST_AREA_CODE
        || DATE_OR_FIGURE.matcher(number).matches()
        || COUNTED.marks(text, span)) {
      return false;
    }
    if (number.contains("+") || digits.startsWith("00")) {
      return (digits.length() > 8 && isPossible(number, "GB")) || CALLED.marks(text, span);
    }
    if (digits.startsWith("0") && digits.length() >= 9) {
      return TRUNK_ZERO.stream().anyMatch(region -> isPossible(number, region))
          || CALLED.marks(text, span);
    }
    return (NORTH_AMERICAN.matcher(number).matches()
            && !digits.endsWith("00000")
            && isPossible(number, "US"))
        || LOCAL.matcher(number).matches()
        || MOBILE_IN_GROUPS.matcher(number).matches()
        || CALLED.marks(text, span);
  }

  private static boolean isPossible(String number, String region) {
    PhoneNumberUtil numbers = PhoneNumberUtil.getInstance();
    try {
      return numbers.isPossibleNumberWithReason(numbers.parse(number.replace('\n', ' '), region))
          == ValidationResult.IS_POSSIBLE;
    } catch (NumberParseException notANumber) {
      return false;
    }
  }

  /** Returns whether a contact is a telephone number, and not an address or a handle. */
  static boolean isOne(String contact) {
    return TRAILING_EXTENSION
        .matcher(contact)
        .replaceFirst("")
        .chars()
        .noneMatch(Character::isLetter);
  }

  /** Returns the digits that every layout of a number shares: no country, trunk or extension. */
  static String nationalDigits(String number) {
    String line = TRAILING_EXTENSION.matcher(number).replaceFirst("").replace('\n', ' ');
    if (line.isEmpty()) {
      return PhoneNumberUtil.normalizeDigitsOnly(number);
    }
    try {
      return String.valueOf(PhoneNumberUtil.getInstance().parse(line, "GB").getNationalNumber());
    } catch (NumberParseException notANumber) {
      return PhoneNumberUtil.normalizeDigitsOnly(line);
    }
  }
}
