package dev.ductus.detectors.identifiers;

import static java.util.stream.Collectors.joining;

import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds every form of a {@link WriterIdentity} in a text, and leaves other people's alone. */
final class WriterMentions {
  private static final Pattern PIECE =
      Pattern.compile("\\d++|\\p{IsIdeographic}|[\\p{L}&&[^\\p{IsIdeographic}]]++");
  private static final Cue WITHIN_FIGURE = Cue.before("\\p{Sc} ?|\\d[.,:/-]");
  private static final Cue STARTS_FIGURE =
      Cue.after("[.,:/-]\\d| ?%| (?:dollars|pounds|euros|units|items|people|times|tonne?s|hours)");
  private static final int WIDEST_GAP = 3;

  private final String text;
  private final ScannedText scanned;
  private final WriterIdentity writer;
  private final WriterNames names;
  private final Set<String> logins = new HashSet<>();

  /** Prepares a search, which adds to {@code writer} what it learns. */
  WriterMentions(ScannedText scanned, WriterIdentity writer, NameLexicon lexicon) {
    this.text = scanned.text();
    this.scanned = scanned;
    this.writer = writer;
    this.names =
        new WriterNames(
            new CasedWords(text, Mention.cover(scanned.patterned()), lexicon), writer, lexicon);
    names.names().stream()
        .flatMap(name -> name.logins().stream())
        .filter(login -> !lexicon.isKnown(login) && !NameLexicon.isGivenName(login))
        .forEach(logins::add);
  }

  /** Returns the writer's identifiers, disjoint and in order. */
  List<Mention> find() {
    List<Mention> ownNames = names.find();
    // What stands beside the writer's name is theirs, as in "Sam Sample (staff number 4471)".
    NavigableSet<Integer> ends = new TreeSet<>(ownNames.stream().map(Mention::end).toList());
    Predicate<Mention> besideName =
        found -> {
          Integer end = ends.floor(found.start());
          return end != null && Ownership.continues(text, end, found);
        };
    for (Mention own : Ownership.owned(text, scanned.patterned(), besideName)) {
      writer.add(own.type(), own.span().of(text));
    }
    logins.addAll(writer.logins());
    List<Mention> literals = literals();
    BitSet literal = Mention.cover(literals);
    List<Mention> ranked = new ArrayList<>();
    literals.stream().filter(found -> found.type() == MentionType.PHRASE).forEach(ranked::add);
    scanned.patterned().stream().filter(found -> isOwn(found, literal)).forEach(ranked::add);
    ranked.addAll(ownNames);
    // What lies within another person's address or number is not the writer's.
    BitSet patterned = Mention.cover(scanned.patterned());
    literals.stream().filter(found -> !found.touches(patterned)).forEach(ranked::add);
    return Mention.merged(ranked);
  }

  private boolean isOwn(Mention mention, BitSet literal) {
    String identifier = mention.span().of(text);
    MentionType type = mention.type();
    if (type == MentionType.ADDRESS) {
      return mention.touches(literal);
    }
    if (type == MentionType.ACCOUNT
        || (type == MentionType.CONTACT && TelephoneNumbers.isOne(identifier))) {
      return writer.hasNumber(type, identifier)
          || writer.literals().containsKey(FoldedText.key(identifier));
    }
    String owner = FoldedText.key(OnlineAddresses.owner(identifier));
    String letters = owner.replaceAll("\\d", "");
    return writer.literals().containsKey(FoldedText.key(identifier))
        || logins.contains(owner)
        || logins.contains(letters)
        || names.names().stream().anyMatch(name -> isMadeOf(name, letters));
  }

  /** Returns whether a login is a part of the name, holds all of it, or cuts its end short. */
  private static boolean isMadeOf(PersonName name, String login) {
    List<String> parts = name.words();
    String first = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    String initials = rest.stream().map(part -> part.substring(0, 1)).collect(joining());
    // A double surname may be given whole, or by either half.
    Stream<String> surnames = Stream.concat(rest.stream(), Stream.of(String.join("", rest)));
    return name.has(login)
        || name.logins().contains(login)
        || (!rest.isEmpty()
            && (login.equals(first + initials)
                || surnames.anyMatch(
                    last ->
                        login.contains(first + last)
                            || (login.startsWith(first)
                                && last.startsWith(login.substring(first.length())))
                            || (login.length() > 4
                                && (first.charAt(0) + last).startsWith(login)))));
  }

  /** Finds the known identifiers and logins, whatever their case, spacing and punctuation. */
  private List<Mention> literals() {
    NavigableMap<String, MentionType> keys = new TreeMap<>(writer.literals());
    logins.forEach(login -> keys.putIfAbsent(login, MentionType.NETWORK));
    for (String digits : writer.telephones()) {
      keys.putIfAbsent(digits, MentionType.CONTACT);
      keys.putIfAbsent("0" + digits, MentionType.CONTACT);
      // Neighbours leave out the area's code.
      for (int length = 6; length < Math.min(digits.length(), 9); length++) {
        keys.putIfAbsent(digits.substring(digits.length() - length), MentionType.CONTACT);
      }
    }
    List<Mention> found = new ArrayList<>();
    List<MatchResult> pieces = keys.isEmpty() ? List.of() : PIECE.matcher(text).results().toList();
    for (int from = 0; from < pieces.size(); from++) {
      String key = "";
      Mention longest = null;
      for (int to = from; to < pieces.size(); to++) {
        key += pieces.get(to).group().toLowerCase(Locale.ROOT);
        String next = keys.ceilingKey(key);
        if (next == null
            || !next.startsWith(key)
            || (to > from && pieces.get(to).start() - pieces.get(to - 1).end() > WIDEST_GAP)) {
          break;
        }
        MentionType type = keys.get(key);
        Span span = new Span(pieces.get(from).start(), pieces.get(to).end());
        if (type != null && stands(key, type, span)) {
          boolean numbered =
              type == MentionType.NETWORK
                  && to + 1 < pieces.size()
                  && pieces.get(to + 1).start() == span.end();
          longest =
              new Mention(type, numbered ? new Span(span.start(), pieces.get(to + 1).end()) : span);
        }
      }
      if (longest != null) {
        found.add(longest);
      }
    }
    return found;
  }

  private boolean stands(String key, MentionType type, Span span) {
    if (type == MentionType.NETWORK) {
      return span.of(text).matches("[^\\s']+");
    }
    if (type == MentionType.PHRASE || !key.matches("\\d+")) {
      return true;
    }
    // A comma or a stop among the digits makes an amount of them, unless they are many.
    boolean regrouped = key.length() < 7 && !span.of(text).matches("[\\d -]+");
    return !regrouped && !WITHIN_FIGURE.marks(text, span) && !STARTS_FIGURE.marks(text, span);
  }
}
