package dev.ductus.detectors.identifiers;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.ductus.Byline;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import dev.ductus.detectors.identifiers.SignOffs.SignOff;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers the names, logins, numbers and addresses that are known to be the writer's. */
final class WriterIdentity {
  private static final Splitter FIELDS =
      Splitter.onPattern("[\\n\\t|;•·()<>\\[\\]\"\\uFFFC]|\\s[-–—/]\\s|[–—]|\\s{3}")
          .trimResults(CharMatcher.anyOf(" ,:"))
          .omitEmptyStrings();
  private static final Splitter COMMAS = Splitter.on(',').trimResults().omitEmptyStrings();
  private static final Pattern CREDIT =
      Pattern.compile(
          "(?i)(?:" + SelfReferences.CREDIT + "|(?:\\(c\\)|©|copyright) (?:\\d{4} )?|name: )(.+)");
  private static final Pattern SUBJECT =
      Pattern.compile(
          "(?i)\\b(?:re|subject|to|cc|attn|for the attention of|about|against|regarding|concerning"
              + "|into|respondent|accused|vs?)\\b[.:]?(?: |$)[^\\n|\\t]*");
  private static final Pattern FURNITURE =
      Pattern.compile(
          "(?i)\\b(?:page \\d+(?: of \\d+)?|draft|(?:strictly )?confidential|private|version)\\b"
              + "|(?<![\\w.])\\d[\\d./-]*+(?!\\w)");
  private static final Pattern LOGIN = Pattern.compile("(?:\\w+\\\\)?(\\p{L}[\\p{L}\\d._-]{2,40})");
  private static final Pattern FILE =
      Pattern.compile("(?i).*\\.(?:docx?|pdf|txt|md|html?|com|org|net|uk)|v\\d.*|rev\\d.*");
  private static final int SHORTEST_KEY = 4;

  private final NameLexicon lexicon;
  private final Set<PersonName> names = new LinkedHashSet<>();
  private final NavigableMap<String, MentionType> literals = new TreeMap<>();
  private final Set<String> statedWords = new LinkedHashSet<>();
  private final Set<String> logins = new LinkedHashSet<>();
  private final Set<String> telephones = new LinkedHashSet<>();
  private final Set<String> shortNumbers = new LinkedHashSet<>();

  WriterIdentity(NameLexicon lexicon) {
    this.lexicon = lexicon;
  }

  WriterIdentity copy() {
    WriterIdentity copy = new WriterIdentity(lexicon);
    copy.names.addAll(names);
    copy.literals.putAll(literals);
    copy.statedWords.addAll(statedWords);
    copy.logins.addAll(logins);
    copy.telephones.addAll(telephones);
    copy.shortNumbers.addAll(shortNumbers);
    return copy;
  }

  /** Learns from a text by the writer: its bylines, its sign-offs and what it says of them. */
  void learn(ScannedText scanned, List<Byline> bylines) {
    String text = scanned.text();
    for (Byline byline : bylines) {
      String words = new FoldedText(byline.text()).text().strip();
      // Müller is also typed Mueller.
      String spelt = byline.text().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue");
      for (String form :
          new LinkedHashSet<>(List.of(words, new FoldedText(spelt).text().strip()))) {
        switch (byline.origin()) {
          case STATED -> learnStated(form);
          case AUTHOR_FIELD -> learnAuthor(form);
          case SIGNATURE -> learnSignature(form);
          case MARGIN -> learnMargin(form);
        }
      }
    }
    for (SignOff signOff : scanned.signOffs()) {
      learnSignature(signOff.signature().of(text));
    }
    SelfReferences references = new SelfReferences(text, lexicon);
    references.owned(scanned.patterned()).forEach(own -> add(own.type(), own.span().of(text)));
    names.addAll(references.names());
    references.credits().forEach(this::learnSignature);
  }

  private void learnStated(String stated) {
    String rest = learnPatterned(stated);
    if (rest.equals(stated)) {
      Optional<PersonName> whole = PersonName.parse(stated, lexicon);
      whole.ifPresent(names::add);
      whole
          .filter(name -> name.parts().size() == 1)
          .ifPresent(name -> statedWords.addAll(name.parts()));
      if (whole.isEmpty()
          || whole.get().words().size() > 2
          || stated.codePoints().anyMatch(Character::isIdeographic)) {
        addPhrase(stated);
      }
      if (whole.isPresent()) {
        return;
      }
    }
    for (String field : FIELDS.split(rest)) {
      for (String part : COMMAS.split(field)) {
        PersonName.parse(part, lexicon).ifPresentOrElse(names::add, () -> learnLogin(part));
      }
    }
  }

  private void addPhrase(String phrase) {
    String key = FoldedText.key(phrase);
    if (!key.isEmpty()) {
      literals.putIfAbsent(
          key,
          phrase.matches("[\\p{Lu}\\d/ -]*\\d[\\p{Lu}\\d/ -]*")
              ? MentionType.ACCOUNT
              : MentionType.PHRASE);
    }
  }

  private void learnAuthor(String author) {
    // What follows the name in brackets is a firm or a department.
    String rest = learnPatterned(author).replaceAll("(?<=\\p{L} ?)\\(\\p{Lu}[^)]{0,80}\\)", "");
    for (String person : Splitter.on(';').split(rest)) {
      FIELDS
          .splitToStream(person)
          .findFirst()
          .ifPresent(
              field -> {
                if (!learnLogin(field)) {
                  PersonName.parse(field, lexicon)
                      .or(() -> SignOffs.signer(field, lexicon))
                      .ifPresent(names::add);
                }
              });
    }
  }

  private void learnSignature(String signature) {
    // The first lines may be a rule and a formula; those under the name are a job and a firm.
    learnPatterned(signature)
        .lines()
        .map(line -> SignOffs.withoutFormula(line.strip()))
        .filter(line -> line.chars().anyMatch(Character::isLetter))
        .findFirst()
        .ifPresent(
            line ->
                (line.matches("[\\p{L}'-]+, [\\p{L}'. -]+")
                        ? PersonName.parse(line, lexicon)
                        : Optional.<PersonName>empty())
                    .filter(name -> NameLexicon.isGivenName(name.parts().get(0)))
                    .or(() -> SignOffs.signer(line, lexicon))
                    .ifPresentOrElse(names::add, () -> learnLogin(line)));
  }

  private void learnMargin(String margin) {
    for (String field :
        FIELDS.split(
            FURNITURE
                .matcher(learnPatterned(SUBJECT.matcher(margin).replaceAll("")))
                .replaceAll("|"))) {
      Matcher credit = CREDIT.matcher(field);
      if (credit.matches()) {
        learnAuthor(credit.group(1).replaceFirst(" on(?: .*|$)", ""));
      } else if (!learnLogin(field)) {
        // Any title may stand here, so the words must look like a person's name by themselves.
        COMMAS
            .splitToStream(
                field.matches("[\\p{L}'-]+, [\\p{L}'-]+")
                    ? field.replaceFirst("(.*), (.*)", "$2 $1")
                    : field)
            .flatMap(part -> SignOffs.signer(part, lexicon).stream())
            .filter(name -> name.isEvident(lexicon))
            .forEach(names::add);
      }
    }
  }

  /** Learns every identifier that has a shape, and returns the text with a blank for each. */
  private String learnPatterned(String text) {
    StringBuilder rest = new StringBuilder();
    int at = 0;
    for (Mention mention : PatternedIdentifiers.find(text, lexicon)) {
      add(mention.type(), mention.span().of(text));
      rest.append(text, at, mention.start()).append(FoldedText.BLANK);
      at = mention.end();
    }
    return rest.append(text, at, text.length()).toString();
  }

  private boolean learnLogin(String field) {
    Matcher login = LOGIN.matcher(field);
    if (!login.matches() || FILE.matcher(field).matches() || field.matches("\\p{Lu}[\\p{L}-]*")) {
      return false;
    }
    return !lexicon.isOrdinary(FoldedText.key(field)) && addLogin(login.group(1));
  }

  void add(MentionType type, String identifier) {
    String key =
        FoldedText.key(identifier.replaceFirst("(?i)^(?:mailto:|https?://(?:www\\.)?)", ""));
    if (type == MentionType.CONTACT && TelephoneNumbers.isOne(identifier)) {
      String digits = TelephoneNumbers.nationalDigits(identifier);
      (digits.length() < 6 ? shortNumbers : telephones).add(digits);
      addLiteral(key, type);
    } else if (type == MentionType.ACCOUNT) {
      shortNumbers.add(key);
      if (!key.matches("(?:19|20)\\d\\d")) {
        addLiteral(key, type);
      }
      if (key.matches("\\p{L}+\\d{5,}")) {
        addLiteral(key.replaceAll("\\p{L}", ""), type);
      }
    } else if (type == MentionType.ADDRESS) {
      addLiteral(key, type);
      StreetAddresses.parts(identifier).forEach(part -> addLiteral(FoldedText.key(part), type));
    } else {
      String owner = OnlineAddresses.owner(identifier);
      if (!owner.equals(identifier) || !addLogin(owner)) {
        addLiteral(key, type);
        addLogin(owner);
      }
    }
  }

  private void addLiteral(String key, MentionType type) {
    if (key.length() >= SHORTEST_KEY) {
      literals.putIfAbsent(key, type);
    }
  }

  /** Adds a login that is one person's, and the name that it spells out, as sam.sample does. */
  private boolean addLogin(String login) {
    String key = FoldedText.key(login);
    if (key.length() < 3 || NameLexicon.isGeneric(login) || login.contains(":")) {
      return false;
    }
    String spaced = login.replaceAll("[._\\d-]+", " ").strip();
    Optional<PersonName> name =
        PersonName.parse(spaced, lexicon)
            .filter(n -> n.parts().size() > 1 || NameLexicon.isGivenName(n.parts().get(0)));
    name.ifPresent(names::add);
    boolean word =
        login.contains("-")
            ? Splitter.on(' ')
                .splitToStream(spaced)
                .map(FoldedText::key)
                .allMatch(lexicon::isOrdinary)
            : lexicon.isOrdinary(key) && (NameLexicon.isFunctionWord(key) || lexicon.uses(key) > 0);
    if (word || NameLexicon.isGivenName(key) || WordList.ABBREVIATION.has(key)) {
      return name.isPresent();
    }
    logins.add(key);
    return true;
  }

  Set<PersonName> names() {
    return Collections.unmodifiableSet(names);
  }

  /** Returns the keys of the identifiers that count in any layout, with what each is. */
  NavigableMap<String, MentionType> literals() {
    return Collections.unmodifiableNavigableMap(literals);
  }

  /** Returns the one-word names that the writer has given, which count in anyone's name. */
  Set<String> statedWords() {
    return Collections.unmodifiableSet(statedWords);
  }

  Set<String> logins() {
    return Collections.unmodifiableSet(logins);
  }

  /** Returns whether a telephone, extension or account number is the writer's. */
  boolean hasNumber(MentionType type, String number) {
    if (type != MentionType.CONTACT) {
      return shortNumbers.contains(FoldedText.key(number));
    }
    String digits = TelephoneNumbers.nationalDigits(number);
    return digits.length() < 6
        ? shortNumbers.contains(digits)
        // A number that was stated without its country may not have looked like a telephone's.
        : literals.containsKey(digits)
            || telephones.stream().anyMatch(own -> own.endsWith(digits) || digits.endsWith(own));
  }

  Set<String> telephones() {
    return Collections.unmodifiableSet(telephones);
  }
}
