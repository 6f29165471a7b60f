package dev.ductus.language.en.tone;

import com.google.common.base.Splitter;
import dev.ductus.Span;
import dev.ductus.language.BundledResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells by the words around it when a listed word is no abuse. It is immutable. */
final class HarmlessUses {
  private static final int REACH = 100;
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?]\\s|\\n");

  /** What a rule finds the word to be. */
  enum Use {
    /** A name, another sense of the word, or abuse that the writer reports. */
    INNOCENT,
    /** An insult that the writer denies, or takes on themselves. */
    DISOWNED
  }

  private record Rule(Use use, Pattern pattern) {}

  private final List<Rule> rules = new ArrayList<>();

  HarmlessUses() {
    Map<String, String> names = new HashMap<>();
    for (String line : BundledResource.lines(HarmlessUses.class, "harmless.txt")) {
      List<String> fields = Splitter.on(' ').limit(2).splitToList(line);
      // People leave apostrophes out.
      String regex =
          SubstitutionTable.expand(fields.get(1).replaceAll("(?<=[a-z:|])'(?=[a-z])", "'?"), names);
      if (line.startsWith("@")) {
        names.put(fields.get(0), "(?:" + regex + ")");
      } else {
        rules.add(
            new Rule(
                Use.valueOf(fields.get(0)), Pattern.compile("(?i)(?<![\\w'])(?:" + regex + ")")));
      }
    }
  }

  /** Returns whether the words at a place are put to this use. */
  boolean is(Use use, String text, Span place) {
    int from = Math.max(0, place.start() - REACH);
    for (Matcher end = SENTENCE_END.matcher(text).region(from, place.start()); end.find(); ) {
      from = end.end();
    }
    int to = Math.min(text.length(), place.end() + REACH);
    Matcher end = SENTENCE_END.matcher(text).region(place.end(), to);
    String marked =
        Detokenizer.natural(
            "%s⟦%s⟧%s"
                .formatted(
                    text.substring(from, place.start()),
                    place.of(text),
                    text.substring(place.end(), end.find() ? end.end() : to)));
    return rules.stream().anyMatch(r -> r.use() == use && r.pattern().matcher(marked).find());
  }
}
