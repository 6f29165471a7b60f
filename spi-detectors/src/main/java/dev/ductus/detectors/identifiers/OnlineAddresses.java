package dev.ductus.detectors.identifiers;

import com.google.common.net.InetAddresses;
import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds e-mail addresses, handles, logins, profile links and the addresses of machines. */
final class OnlineAddresses {
  private static final String ATOM = "[\\p{L}\\d_%+=-]{1,64}+(?:['&][\\p{L}\\d_+-]{1,64}+){0,2}+";
  private static final String LABEL = "[\\p{L}\\d][\\p{L}\\d-]{0,62}+";
  private static final String DOT = "(?: ?[\\[({<] ?(?:dot|\\.) ?[\\])}>] ?|[ _]dot[ _]|\\.)";
  private static final String MARKED_AT = "(?: ?[\\[({<] ?(?:at|@) ?[\\])}>] ?| @ |%40|@)";
  private static final String COMMON_ENDING =
      "(?:com|org|net|edu|gov|info|io|uk|de|fr|nl|ie|ca|au|nz|eu|example|(?<=dot )(?:me|ch|co))\\b";
  private static final String LOCAL_PART =
      "(?<![\\p{L}\\d_%+=@-])" + ATOM + "(?:" + DOT + ATOM + "){0,6}";
  private static final Pattern EMAIL =
      Pattern.compile(
          ("(?i)(?:mailto:)?(?:\"[^\"\\n"
               + "]{1,64}+\"(?=@)|LOCAL)"
               + "(?:\\.{3})?(?:ATLABEL(?:(?:DOTLABEL){0,6}DOT\\p{L}{2,24}+(?!\\d)|(?<=@[\\w-]{3,63}))"
               + "|@\\[[\\d.]{7,15}+])")
              .replace("LOCAL", LOCAL_PART.replace("=", ""))
              .replace("AT", MARKED_AT)
              .replace("DOT", DOT)
              .replace("LABEL", LABEL));
  private static final Pattern SPOKEN_EMAIL =
      Pattern.compile(
          "(?i)"
              + LOCAL_PART
              + " at (?!www\\b)(?:"
              + LABEL
              + DOT
              + "){1,4}"
              + COMMON_ENDING
              + "(?!/)");

  /** Tells "sam at example.org" from "the form at example.org". */
  private static final Pattern SPELT_OUT =
      Pattern.compile("(?i)\\bdot\\b|(?-i: AT )|[._\\d].* at ");

  private static final Cue WRITTEN_TO =
      Cue.before("(?:(?:e-?mail|address)(?: is|:| me at| me on)?|write to|me (?:at|on)) ");
  private static final Pattern NO_LOCAL_PART =
      Pattern.compile("(?i)(?:me|us|him|her|them|it|is|are|look|online|available|found) at .*");
  private static final Pattern AT = Pattern.compile("(?i)" + MARKED_AT + "| at ");
  private static final Pattern ANY_DOT = Pattern.compile("(?i)" + DOT);
  private static final Pattern HANDLE =
      Pattern.compile(
          "(?<![\\p{L}\\d_/@\\uFFFC])(?:@(?=\\d{0,29}[\\p{L}_])|/?u/)[\\p{L}\\d_]{2,30}+"
              + "(?:[.-][\\p{L}\\d_]{1,30}+){0,3}+(?:@[\\w.-]{1,80}\\w)?");
  private static final String LINK_REST = "[^\\s\"<>()\\[\\]?\\uFFFC]{0,300}[\\p{L}\\d_/]";
  private static final Pattern PROFILE =
      Pattern.compile(
          "(?i)(?<![\\w.@/-])(?:https?://)?(?:[\\w-]{1,63}+\\.){0,4}(?:"
              + "(?:(?:twitter|x|facebook|instagram|github|gitlab|tiktok|medium|patreon)\\.com"
              + "|orcid\\.org|t\\.me|wa\\.me|keybase\\.io)/"
              + "|[\\w-]{1,63}+\\.[a-z]{2,12}+/(?:(?:in|u|users?|profiles?|people|members?|staff"
              + "|authors?)/|[~@]))"
              + LINK_REST);
  private static final Pattern QUERY =
      Pattern.compile(
          "(?i)(?:https?://|www\\.|\\.[a-z]{2,12}/|\\uFFFC(?=\\?\\w{1,40}=))[^\\s?]{0,2000}+"
              + "(\\?[^\\s\"<>]{0,2000}[\\w=%])");
  private static final Pattern HOME_FOLDER =
      Pattern.compile(
          "(?i)(?:(?<![\\w.-])/(?:home|users)/|[\\\\/](?<=[:$\\\\][\\\\/])(?:users|documents and"
              + " settings)[\\\\/]{1,2}+"
              + "|\\\\(?:home|users)\\$?\\\\)(?!(?:public|shared|default)\\b)([\\p{L}\\d_.'-]{1,40}+(?:"
              + " [\\p{L}.'-]{1,40}+){1,2}(?=[\\\\/])|[\\p{L}\\d_.-]{0,40}[\\p{L}\\d])"
              + "|(?<!\\S)~([a-z][\\w.-]{1,30}+)/"
              + "|(?-i)(?<![\\w\\\\:])([A-Z][A-Z\\d-]{1,14}+\\\\[a-z][\\w.]{1,30}\\w)(?![\\w\\\\])");
  static final String LOGIN_LABEL =
      "(?:user[ -]?(?:name|id)|log-?[io]n(?: name| id)?|screen name|account name|account(?="
          + " \\()|handle|(?:skype|slack|teams|github|twitter|discord|telegram)"
          + " (?:name|id)|(?:log(?:ged|s)?|sign(?:ed|s)?|logging) (?:in|on) as|posts? as)";
  private static final Pattern LOGIN =
      Pattern.compile(
          "(?i)\\b(?:"
              + LOGIN_LABEL
              + "|user(?=:))( (?:(?:on|for|at) (?:\\w{1,20} ){1,3})?(?:is|was)\\b|[:=]|,| \\(|(?<="
              + " as)|) ?([\"'`]?)([\\p{L}][\\p{L}\\d_.#\\\\-]{0,40}[\\p{L}\\d])\\b(?!')");
  private static final Pattern IP =
      Pattern.compile(
          "(?<![\\w.])\\d{1,3}+(?:\\.\\d{1,3}+){3}(?!\\w|\\.\\d)"
              + "|(?<![\\w:])(?:\\p{XDigit}{0,4}+:){2,7}+(?:[\\d.]{6,14}\\d|\\p{XDigit}{1,4}+)(?!\\w)");
  private static final Cue NUMBERED =
      Cue.before("(?:version|release|build|firmware|section|clause|paragraph|rule|v\\.?) ");
  private static final Pattern MAC =
      Pattern.compile(
          "(?<![\\w:.-])(?:\\p{XDigit}{2}([:-])\\p{XDigit}{2}(?:\\1\\p{XDigit}{2}){4}"
              + "|(?=[\\d.]{0,13}[a-fA-F])\\p{XDigit}{4}(?:\\.\\p{XDigit}{4}){2})(?![\\w-])");

  private OnlineAddresses() {}

  static List<Mention> emails(String text) {
    List<Mention> found = MentionType.CONTACT.find(EMAIL, text);
    for (Mention spoken : MentionType.CONTACT.find(SPOKEN_EMAIL, text)) {
      String address = spoken.span().of(text);
      if (!NO_LOCAL_PART.matcher(address).matches()
          && (SPELT_OUT.matcher(address).find() || WRITTEN_TO.marks(text, spoken.span()))) {
        found.add(spoken);
      }
    }
    return found;
  }

  static List<Mention> handles(String text) {
    return MentionType.CONTACT.find(HANDLE, text);
  }

  static List<Mention> profiles(String text) {
    return MentionType.NETWORK.find(PROFILE, text);
  }

  /** Finds links' queries, which often name the account or the device that shared them. */
  static List<Mention> queries(String text) {
    return MentionType.LINK_PARAMETER.find(QUERY, text);
  }

  static List<Mention> machines(String text) {
    List<Mention> found = new ArrayList<>();
    MAC.matcher(text)
        .results()
        .forEach(
            mac -> found.add(new Mention(MentionType.NETWORK, new Span(mac.start(), mac.end()))));
    for (Mention ip : MentionType.NETWORK.find(IP, text)) {
      String address = ip.span().of(text);
      if (InetAddresses.isInetAddress(address)
          && address.chars().anyMatch(Character::isDigit)
          && !NUMBERED.marks(text, ip.span())) {
        found.add(ip);
      }
    }
    return found;
  }

  /** Finds the logins in home folders' paths, and those that the text calls logins. */
  static List<Mention> logins(String text, NameLexicon lexicon) {
    List<Mention> found = MentionType.NETWORK.find(HOME_FOLDER, text);
    Matcher match = LOGIN.matcher(text);
    for (int from = 0; match.find(from); from = match.start(3)) {
      String login = match.group(3);
      boolean quoted = !match.group(2).isEmpty();
      boolean introduced = !match.group(1).isEmpty() && !match.group(1).equals(",");
      boolean word = login.matches("[\\p{L}-]+");
      boolean verb = match.group().regionMatches(true, 0, "handle", 0, 6) && !introduced;
      if (match.start(3) > match.end(1) - (introduced ? 1 : 0)
          && !verb
          && !NameLexicon.isGeneric(login)
          && (quoted
              || !word
              || ((introduced
                      ? lexicon.isRareNoun(FoldedText.key(login))
                      : !lexicon.isOrdinary(FoldedText.key(login)))
                  && !login.contains("-")
                  && (introduced || Character.isLowerCase(login.charAt(0)))))) {
        found.add(new Mention(MentionType.NETWORK, new Span(match.start(3), match.end(3))));
      }
    }
    return found;
  }

  /** Returns the part of an e-mail address, handle, profile link or login that names its owner. */
  static String owner(String address) {
    String plain = address.replaceFirst("(?i)^(?:mailto:|@|/?u/)", "");
    Matcher profile = PROFILE.matcher(plain);
    if (profile.matches()) {
      return plain.replaceFirst("/$", "").replaceFirst(".*[/~@]", "");
    }
    Matcher at = AT.matcher(plain);
    String local = at.find() ? plain.substring(0, at.start()) : plain;
    return ANY_DOT
        .matcher(local)
        .replaceAll(".")
        .replaceFirst("\\+.*", "")
        .replaceFirst(".*\\\\", "");
  }
}
