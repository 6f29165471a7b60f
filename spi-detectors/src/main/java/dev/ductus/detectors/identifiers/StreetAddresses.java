package dev.ductus.detectors.identifiers;

import dev.ductus.detectors.identifiers.Mention.MentionType;
import java.util.List;
import java.util.regex.Pattern;

/** Finds street addresses with their flat, town and postcode, and postcodes alone. */
final class StreetAddresses {
  private static final String WAYS =
      "road|street|avenue|lane|drive|close|way|court|place|square|terrace|crescent|gardens|grove"
          + "|boulevard|highway|parkway|mews|row|walk|hill|park|rise|view|green|parade|circle|trail"
          + "|quay|wharf|plaza|alley|house|cottages?|buildings|mansions|gate|vale|loop|drove|broadway|estate|yard|end|croft|meadows?|fields";
  private static final String WAY =
      "(?i:(?:"
          + WAYS
          + ")\\b|(?:rd|st|ave?|ln|dr|blvd|ct|pl|sq|hwy|pkwy)\\b(?:\\.(?=,| (?-i:[a-z#]|Apt)))?)";
  private static final String WORD =
      "(?!(?:I|January|February|April|June|July|September|October|November|December"
          + "|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|The|And|But|Tel|Phone|Email|Dear)\\b)"
          + "(?:St\\.|\\p{Lu}[\\p{L}'-]{1,30}+)";
  private static final String NUMBER = "\\d{1,5}+[A-Za-z]?+(?:[-/]\\d{1,4}+)?+";
  private static final String FLAT =
      "(?:(?i:flat|apartment|apt\\.?|unit|suite|floor) #?|#)(?:\\d{1,4}[A-Za-z]?|[A-Z]\\d{0,3})\\b";
  private static final String TOWN = WORD + "(?: (?:(?:upon|on) )?" + WORD + "){0,2}";
  private static final String BRITISH_CODE = "[A-Z]{1,2}\\d[A-Z\\d]? ?\\d[ABD-HJLNP-UW-Z]{2}\\b";
  private static final String CANADIAN_CODE = "[A-Z]\\d[A-Z] ?\\d[A-Z]\\d\\b";
  private static final String ZIP = "\\d{5}(?:-\\d{4})?\\b";
  private static final String CODE =
      "(?:(?i:%s)|(?:[A-Z]{2} )?%s|%s|[A-Z]{2,3} (?:%3$s|\\d{4}\\b)|[A-Z]\\d\\d [A-Z\\d]{4}\\b)"
          .formatted(BRITISH_CODE, CANADIAN_CODE, ZIP);
  private static final String STREET =
      String.join(
          "|",
          "(?!(?<=(?i:in|since|by|the) )(?:19|20)\\d\\d )%s,? (?:(?:%s|[NSEW]\\.?|\\d{1,3}(?:st|nd|rd|th)) ){1,4}(?=\\p{Lu}|road|street)%s(?: (?:[NS][EW]?|[EW]|North|South|East|West)\\b(?![.'] ?\\p{L}))?"
              .formatted(NUMBER, WORD, WAY),
          "(?<=(?i:at|is|to) )%s (?:[a-z]{3,20} ){1,2}(?:road|street|avenue|lane|crescent|terrace)\\b"
              .formatted(NUMBER),
          "%s,? (?i:rue|avenue|boulevard|place) (?:(?:de|du|des|la) |[dl]'){0,2}%s"
              .formatted(NUMBER, TOWN),
          "(?:\\p{Lu}[\\p{L}-]{2,30}(?:["
              + " -]?[Ss]tr(?:asse|\\.)|weg|platz|gasse|allee|straat|laan|gatan)"
              + "|(?:Via|Calle|Rua|Avenida|Piazza) (?:(?:de|del|della|da|la) ){0,2}%s,?) %s"
                  .formatted(TOWN, NUMBER),
          "%s,? %s(?=(?:,\\s%2$s){0,3},?\\s(?:%s|[A-Z]{2} %s))"
              .formatted(NUMBER, TOWN, BRITISH_CODE, ZIP),
          "(?i:p\\.? ?o\\.? box) \\d{1,6}");

  /** A town on a line of its own is taken only with a postcode, and a name before a verb never. */
  private static final String REST =
      ("(?:,? FLAT)?(?:(?:(?:,\\s{1,2}|\\n"
              + "{1,2}| in | )TOWN){0,3}(?:,?\\s{1,2})CODE(?:(?<=\\d{5}) TOWN)?|(?:(?:, | in"
              + " )TOWN(?=[.,;:)\\n"
              + "]|\\z| (?:and|with|since|for|until|but)\\b)){0,2})")
          .replace("FLAT", FLAT)
          .replace("TOWN", TOWN)
          .replace("CODE", CODE);

  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?<![\\w\\p{Sc}.,:/-])(?:%s,?\\s{1,2}(?:%s (?:House|Court),\\s)?)?(?:%s)%s"
              .formatted(FLAT, TOWN, STREET, REST));
  private static final Pattern POSTCODE =
      Pattern.compile(
          "\\b(%s|%s|(?<=, )[A-Z]{2} %s)|\\b(?i:post(?:al)? ?code|zip(?: code)?|eircode)(?: is|:)? (%s|\\d{4,6}\\b)"
              .formatted(BRITISH_CODE, CANADIAN_CODE, ZIP, CODE));

  /** A home that has no number, or whose street has no usual ending. */
  private static final Pattern HOME =
      Pattern.compile(
          ("\\b(?:(?i:(?:lives?|lived|living|resides?|residing|home is)"
                  + " at|(?:home|postal|my|his|her) address(?: is|:)) ((?:%1$s,? )?(?:%2$s,? (?:The"
                  + " )?|The )?%3$s%4$s)|(?i:lives?|lived|living|house|flat|home)(?: is)? (?:on|in)"
                  + " ((?:%5$s ){1,3}(?=\\p{Lu})%6$s%4$s))")
              .formatted(FLAT, NUMBER, TOWN, REST, WORD, WAY));

  private StreetAddresses() {}

  static List<Mention> find(String text) {
    List<Mention> found = MentionType.ADDRESS.find(ADDRESS, text);
    found.addAll(MentionType.ADDRESS.find(HOME, text));
    found.addAll(MentionType.ADDRESS.find(POSTCODE, text));
    return found;
  }

  /** Returns the parts of an address that give it away alone: its street and its postcode. */
  static List<String> parts(String address) {
    return MentionType.ADDRESS.find(PARTS, address).stream()
        .map(part -> part.span().of(address))
        .toList();
  }

  private static final Pattern PARTS =
      Pattern.compile(
          "\\b(?:%s|%s|%s|(?:%s ){1,3}(?=\\p{Lu})%s)"
              .formatted(BRITISH_CODE, CANADIAN_CODE, ZIP, WORD, WAY));
}
