package dev.ductus.detectors.identifiers;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Span;
import dev.ductus.language.BundledResource;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the sentences in which writers single themselves out: by a post, a length of service, an
 * act that left a record, or a circumstance that few others share. No rewording hides these.
 */
final class SelfDescriptions {
  private static final Pattern MACRO = Pattern.compile("<([a-z-]+)>");
  private static final List<Pattern> RULES = read();

  private static final Pattern FIRST_PERSON =
      Pattern.compile("(?i)\\b(?:i|me|my|mine|myself|us)\\b");

  /** Another person's "I". */
  private static final Pattern QUOTATION = Pattern.compile("\"[^\"]*+(?:\"|$)");

  /** What follows these is supposed, and not stated. */
  private static final Pattern SUPPOSING =
      Pattern.compile(
          "(?i)\\b(?:if|unless|whether|wish|suppose|imagine|pretend|say that|like|as though) $");

  private static final int SUPPOSING_REACH = 12;

  private SelfDescriptions() {}

  static List<Evidence> find(Document document, Analyzer analyzer) {
    List<Evidence> found = new ArrayList<>();
    for (Span sentence : analyzer.sentenceSpans(document)) {
      Cancellation.check();
      String typed = sentence.of(document.text()).replaceAll("\\s+", " ");
      if (describesWriter(plain(typed))) {
        found.add(
            new Evidence(IdentifierKind.SELF_DESCRIPTION.label(), typed, 1, List.of(sentence)));
      }
    }
    return found;
  }

  /** Returns the writer's own words, uncontracted. A placeholder becomes a name. */
  private static String plain(String sentence) {
    String folded =
        new FoldedText(sentence).text().replace(String.valueOf(FoldedText.BLANK), "Name");
    return QUOTATION
        .matcher(folded)
        .replaceAll("\"\"")
        .replaceAll("(?i)\\bI'm\\b", "I am")
        .replaceAll("(?i)'ve\\b", " have")
        .replaceAll("(?i)\\bI'd\\b", "I had");
  }

  private static boolean describesWriter(String sentence) {
    if (!FIRST_PERSON.matcher(sentence).find()) {
      return false;
    }
    return RULES.stream()
        .flatMap(rule -> rule.matcher(sentence).results())
        .map(
            found ->
                sentence.substring(Math.max(0, found.start() - SUPPOSING_REACH), found.start()))
        .anyMatch(before -> !SUPPOSING.matcher(before).find());
  }

  private static List<Pattern> read() {
    String joined =
        String.join("\n", BundledResource.lines(SelfDescriptions.class, "self-descriptions.txt"));
    Map<String, String> macros = new HashMap<>();
    List<Pattern> rules = new ArrayList<>();
    for (String line : joined.replace("\\\n", "").lines().toList()) {
      String[] definition = line.split(" = ", 2);
      String regex =
          MACRO
              .matcher(definition[definition.length - 1])
              .replaceAll(
                  use ->
                      Matcher.quoteReplacement(Objects.requireNonNull(macros.get(use.group(1)))));
      if (definition.length == 2) {
        macros.put(definition[0], "(?:" + regex + ")");
      } else {
        rules.add(Pattern.compile("(?i)\\b(?:" + regex + ")(?![\\w'])"));
      }
    }
    return rules;
  }
}
