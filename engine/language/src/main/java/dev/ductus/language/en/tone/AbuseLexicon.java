package dev.ductus.language.en.tone;

import com.google.common.base.Splitter;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Options;
import dev.ductus.Span;
import dev.ductus.language.BundledResource;
import dev.ductus.language.en.tone.HarmlessUses.Use;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds swearing, insults, slurs and threats by a lexicon, through disguises, and tells them from
 * their harmless uses. It is immutable.
 */
public final class AbuseLexicon {
  /** A kind of abuse, the gravest first. */
  public enum Kind {
    /** A word that the host's policy forbids. */
    FORBIDDEN(AbuseCategory.PROFANITY),
    /** A threat of violence, or a call for it. */
    THREAT(AbuseCategory.THREAT),
    /** A slur on a group. */
    SLUR(AbuseCategory.HATE),
    /** A call to self-harm, or a sexual demand. */
    HARASSMENT(AbuseCategory.HARASSMENT),
    /** A swear word or an obscenity. */
    PROFANITY(AbuseCategory.PROFANITY),
    /** A word that is hardly used but to insult. */
    INSULT(AbuseCategory.INSULT),
    /** A word such as "trash" or "clown", which insults only in some contexts. */
    HARSH(AbuseCategory.INSULT);

    private final AbuseCategory category;

    Kind(AbuseCategory category) {
      this.category = category;
    }

    /** Returns the category that it belongs to. */
    public AbuseCategory category() {
      return category;
    }
  }

  /**
   * Abuse that was found.
   *
   * @param span where it stands in the text as typed
   * @param kind what it is
   * @param certain whether it is a swear word or slur with no other sense
   */
  public record Hit(Span span, Kind kind, boolean certain) {}

  /**
   * What a text holds.
   *
   * @param hits the abuse, in order
   * @param harmless the listed words that are allowed, denied, reported or used in another sense
   * @param plain what a model should read: lower case, with no disguise and no closing stop, and
   *     with a neutral word for each harmless one
   */
  public record Reading(List<Hit> hits, List<Span> harmless, String plain) {
    @Override
    public String toString() {
      return "Reading" + hits;
    }
  }

  private static final Pattern WORD = Pattern.compile("\\p{L}++");

  /** A model reads a word in pieces, and would blame a name for one of them. */
  private static final Pattern RUDE_SOUNDING_NAME =
      Pattern.compile(
          "\\b(?=\\p{Lu}\\p{Ll}++\\b)(?i:\\w{0,12}(?:shit|cunt|cock|dick|slut|wank|fuk|fuch|butt)"
              + "(?!suck|lick|face|less|hurt|head|hole)\\w{0,12})\\b");

  private static final Pattern LAST_STOP = Pattern.compile("[ .]$");
  private static final String NEUTRAL = "thing";

  private final Map<String, Kind> words = new LinkedHashMap<>();
  private final Map<Kind, Pattern> phrases = new EnumMap<>(Kind.class);
  private final HarmlessUses uses = new HarmlessUses();
  private final Pattern allowed;
  private final Pattern twofold;
  private final Pattern identity;
  private final Pattern dialect;
  private final DisguiseDecoder disguises;

  private AbuseLexicon(ModerationPolicy policy) {
    Map<String, List<String>> patterns = new LinkedHashMap<>();
    for (String line : BundledResource.lines(AbuseLexicon.class, "abuse.txt")) {
      List<String> fields = Splitter.on(' ').limit(2).splitToList(line);
      String label = fields.get(0);
      if (label.endsWith(":")) {
        Kind kind = Kind.valueOf(label.substring(0, label.length() - 1));
        Splitter.on(' ').split(fields.get(1)).forEach(word -> words.putIfAbsent(word, kind));
      } else {
        patterns.computeIfAbsent(label, unused -> new ArrayList<>()).add(fields.get(1));
      }
    }
    for (Kind kind : Kind.values()) {
      phrases.put(kind, anyOf(patterns, kind.name()));
    }
    phrases.put(Kind.FORBIDDEN, literally(policy.forbidden()));
    allowed = literally(policy.allowed());
    twofold = anyOf(patterns, "twofold");
    identity = anyOf(patterns, "identity");
    dialect = anyOf(patterns, "dialect");
    disguises =
        new DisguiseDecoder(
            Stream.concat(words.keySet().stream(), policy.forbidden().stream()).toList());
  }

  private static Pattern anyOf(Map<String, List<String>> patterns, String label) {
    String any = String.join("|", patterns.getOrDefault(label, List.of("(?!)")));
    return Pattern.compile(
        "(?i)\\b(?=\\w)(?:" + any.replace("'", "['’]").replace(" ", "\\s") + ")\\b");
  }

  private static Pattern literally(List<String> phrases) {
    List<String> quoted =
        phrases.stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(p -> Pattern.quote(p).replace(" ", "\\E\\s+\\Q").replace("'", "\\E['’]\\Q"))
            .toList();
    return Pattern.compile(
        quoted.isEmpty() ? "^(?!)" : "(?iU)(?<!\\w)(?:" + String.join("|", quoted) + ")(?!\\w)");
  }

  /** Returns the toolkit's one instance with no words of a host's. */
  public static AbuseLexicon of(Operators kit) {
    return of(kit, ModerationPolicy.of(Options.NONE));
  }

  /** Returns the toolkit's one instance for a policy's words. */
  public static AbuseLexicon of(Operators kit, ModerationPolicy policy) {
    String key = String.join("+", policy.allowed()) + "++" + String.join("+", policy.forbidden());
    return kit.shared(AbuseLexicon.class, key, () -> new AbuseLexicon(policy));
  }

  /** Returns the text with any disguised abuse spelt out. */
  public String undisguise(String text) {
    return disguises.remove(text).text();
  }

  /** Returns the abuse in a text, in order. */
  public List<Hit> find(String text) {
    return read(text).hits();
  }

  /** Sorts a text's listed words into abuse and harmless uses. */
  public Reading read(String typed) {
    Document plain = disguises.remove(typed);
    String text = plain.text();
    List<Span> harmless = new ArrayList<>(spans(allowed, text));
    List<Hit> hits = new ArrayList<>();
    List<Hit> listed = listed(text, harmless);
    for (Hit hit : listed) {
      if (isHarmless(text, hit)) {
        harmless.add(hit.span());
      } else {
        hits.add(new Hit(plain.toSource(hit.span()), hit.kind(), hit.certain()));
      }
    }
    for (Span name : spans(RUDE_SOUNDING_NAME, text)) {
      if (listed.stream().noneMatch(hit -> hit.span().overlaps(name))
          && harmless.stream().noneMatch(name::overlaps)) {
        harmless.add(name);
      }
    }
    hits.sort(Comparator.comparing(Hit::span));
    return new Reading(
        hits, harmless.stream().map(plain::toSource).toList(), neutral(text, harmless));
  }

  /** Returns the listed words and phrases. Of two that overlap, the graver wins. */
  private List<Hit> listed(String text, List<Span> allowed) {
    List<Hit> found = new ArrayList<>();
    phrases.forEach(
        (kind, pattern) -> spans(pattern, text).forEach(span -> found.add(hit(text, span, kind))));
    for (Span word : spans(WORD, text)) {
      Kind kind = words.get(word.of(text).toLowerCase(Locale.ROOT));
      if (kind != null) {
        found.add(hit(text, word, kind));
      }
    }
    found.sort(Comparator.comparing(Hit::kind));
    BitSet taken = new BitSet();
    allowed.forEach(span -> taken.set(span.start(), span.end()));
    List<Hit> kept = new ArrayList<>();
    for (Hit hit : found) {
      if (taken.get(hit.span().start(), hit.span().end()).isEmpty()) {
        taken.set(hit.span().start(), hit.span().end());
        kept.add(hit);
      }
    }
    return kept;
  }

  private Hit hit(String text, Span span, Kind kind) {
    boolean taboo = kind == Kind.PROFANITY || kind == Kind.SLUR;
    return new Hit(span, kind, taboo && !twofold.matcher(span.of(text)).matches());
  }

  /** A denied swear word is still sworn, and a host's forbidden word has no excuse. */
  private boolean isHarmless(String text, Hit hit) {
    return hit.kind() != Kind.FORBIDDEN
        && (uses.is(Use.INNOCENT, text, hit.span())
            || (hit.kind().category() == AbuseCategory.INSULT
                && uses.is(Use.DISOWNED, text, hit.span())));
  }

  private static String neutral(String text, List<Span> spans) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Span span : spans.stream().sorted().toList()) {
      result.append(text, done, span.start()).append(NEUTRAL);
      done = span.end();
    }
    return LAST_STOP.matcher(Detokenizer.lower(result + text.substring(done))).replaceFirst("");
  }

  /**
   * Returns what a model of n-grams should see. Every group has one name in it, and no dialect is
   * left, since the model would learn to blame those for the company that they keep.
   */
  public String impartial(Reading reading) {
    return dialect.matcher(identity.matcher(reading.plain()).replaceAll("qq")).replaceAll("");
  }

  private static List<Span> spans(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(m -> new Span(m.start(), m.end())).toList();
  }
}
