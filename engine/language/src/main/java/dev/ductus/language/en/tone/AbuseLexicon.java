package dev.ductus.language.en.tone;

import com.google.common.base.Splitter;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.language.BundledResource;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds swearing, insults, slurs and threats by a lexicon, through disguises. It is immutable. */
public final class AbuseLexicon {
  /** A kind of abuse, the gravest first. */
  public enum Kind {
    /** A threat of violence, or a call for it. */
    THREAT,
    /** A slur on a group. */
    SLUR,
    /** A swear word or an obscenity. */
    PROFANITY,
    /** A word that is hardly used but to insult. */
    INSULT,
    /** A word such as "trash" or "clown", which insults only in some contexts. */
    HARSH
  }

  /**
   * Abuse that was found.
   *
   * @param span where it stands in the text as typed
   * @param kind what it is
   */
  public record Hit(Span span, Kind kind) {}

  private static final Pattern WORD = Pattern.compile("\\p{L}++");

  private final Map<String, Kind> words = new LinkedHashMap<>();
  private final Map<Kind, Pattern> phrases = new EnumMap<>(Kind.class);
  private final Pattern innocent;
  private final Pattern identity;
  private final Pattern dialect;
  private final DisguiseDecoder disguises;

  private AbuseLexicon() {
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
    innocent = anyOf(patterns, "innocent");
    identity = anyOf(patterns, "identity");
    dialect = anyOf(patterns, "dialect");
    disguises = new DisguiseDecoder(List.copyOf(words.keySet()));
  }

  private static Pattern anyOf(Map<String, List<String>> patterns, String label) {
    String any = String.join("|", patterns.getOrDefault(label, List.of("(?!)")));
    return Pattern.compile(
        "(?i)\\b(?=\\w)(?:" + any.replace("'", "['’]").replace(" ", "\\s") + ")\\b");
  }

  /** Returns the toolkit's one instance. */
  public static AbuseLexicon of(Operators kit) {
    return kit.shared(AbuseLexicon.class, "english", AbuseLexicon::new);
  }

  /** Returns the text with any disguised abuse spelt out. */
  public String undisguise(String text) {
    return disguises.remove(text).text();
  }

  /** Returns the abuse in a text, in order. Of two hits that overlap, the graver wins. */
  public List<Hit> find(String text) {
    Document plain = disguises.remove(text);
    List<Hit> found = new ArrayList<>();
    phrases.forEach(
        (kind, pattern) ->
            pattern
                .matcher(plain.text())
                .results()
                .forEach(m -> found.add(new Hit(span(m), kind))));
    for (MatchResult word : WORD.matcher(plain.text()).results().toList()) {
      Kind kind = words.get(word.group().toLowerCase(Locale.ROOT));
      if (kind != null) {
        found.add(new Hit(span(word), kind));
      }
    }
    BitSet taken = new BitSet();
    if (!found.isEmpty()) {
      innocent.matcher(plain.text()).results().forEach(m -> taken.set(m.start(), m.end()));
    }
    found.sort(Comparator.comparing(Hit::kind));
    List<Hit> kept = new ArrayList<>();
    for (Hit hit : found) {
      if (taken.get(hit.span().start(), hit.span().end()).isEmpty()) {
        taken.set(hit.span().start(), hit.span().end());
        kept.add(new Hit(plain.toSource(hit.span()), hit.kind()));
      }
    }
    kept.sort(Comparator.comparing(Hit::span));
    return kept;
  }

  /**
   * Returns what a classifier should see: lower case, no disguises or innocent look-alikes, and no
   * names of groups or marks of dialect, which it would otherwise learn to blame for the company
   * that they keep.
   */
  public String impartial(String text) {
    String plain = Detokenizer.lower(innocent.matcher(undisguise(text)).replaceAll("thing"));
    return dialect.matcher(identity.matcher(plain).replaceAll("people")).replaceAll("");
  }

  private static Span span(MatchResult match) {
    return new Span(match.start(), match.end());
  }
}
