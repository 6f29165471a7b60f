package dev.ductus.transformers.en.rules;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import dev.ductus.Reason;
import dev.ductus.language.BundledResource;
import dev.ductus.transformers.en.syntax.PatternParser;
import dev.ductus.transformers.en.syntax.TokenPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a rule file. Each rule is a heading, then lines that start with a keyword:
 *
 * <pre>
 * [name] What the rule does, for a person
 * forms a / b c      interchangeable: each is both found and written
 * from PATTERN       found but never written
 * into a / $x b      {@link RuleTemplate templates}, written but never found
 * as TEST            what the first token must be
 * when LEFT _ RIGHT  one of these must surround the match
 * unless LEFT _ RIGHT    none of these may
 * recalls NAME       that capture must be a noun of one of the two sentences before
 * confidence N       below 1 for a rule that often reads badly, and is kept for strong masking
 * yes A [b&gt;c] d.     an example of an alternative, which runs as a test
 * no A b d.          a sentence where the rule is silent, likewise
 * </pre>
 *
 * A heading with no words after the name shares those of the heading before it. Between rules, a
 * line {@code include NAME} stands for the whole of another file.
 */
final class RuleParser {
  private static final Set<String> KEYWORDS =
      Set.of("forms", "from", "into", "as", "when", "unless", "recalls", "confidence", "yes", "no");
  private static final String INCLUDE = "include ";
  private static final Splitter OPTIONS = Splitter.on(" / ");

  private RuleParser() {}

  static List<Rule> read(String id) {
    List<Rule> rules = new ArrayList<>();
    List<String> lines = lines(id);
    String description = "";
    for (int at = 0; at < lines.size(); ) {
      String heading = lines.get(at++);
      int close = heading.indexOf(']');
      description = close + 1 < heading.length() ? heading.substring(close + 2) : description;
      ListMultimap<String, String> fields = ArrayListMultimap.create();
      for (; at < lines.size() && !lines.get(at).startsWith("["); at++) {
        List<String> line = Splitter.on(' ').limit(2).splitToList(lines.get(at));
        if (!KEYWORDS.contains(line.get(0))) {
          throw new IllegalArgumentException("Unknown keyword in " + heading + ": " + line);
        }
        fields.put(line.get(0), line.get(1));
      }
      rules.add(rule(new Reason(id + "/" + heading.substring(1, close), description), fields));
    }
    return List.copyOf(rules);
  }

  private static List<String> lines(String name) {
    return BundledResource.lines(RuleParser.class, name + ".rules").stream()
        .flatMap(
            line ->
                line.startsWith(INCLUDE)
                    ? lines(line.substring(INCLUDE.length())).stream()
                    : Stream.of(line))
        .toList();
  }

  private static Rule rule(Reason reason, ListMultimap<String, String> fields) {
    List<String> forms = fields.get("forms").stream().flatMap(OPTIONS::splitToStream).toList();
    List<String> sources = new ArrayList<>(forms);
    for (String line : fields.get("from")) {
      sources.addAll(
          line.contains("(") || line.contains("{") ? List.of(line) : OPTIONS.splitToList(line));
    }
    List<String> targets = new ArrayList<>(forms);
    fields.get("into").forEach(line -> targets.addAll(OPTIONS.splitToList(line)));
    return new Rule(
        reason,
        sources.stream().map(PatternParser::parse).toList(),
        targets.stream().map(text -> new RuleTemplate(Splitter.on(' ').splitToList(text))).toList(),
        side(String.join(" ", fields.get("as"))),
        fields.get("when").stream().map(RuleParser::surroundings).toList(),
        fields.get("unless").stream().map(RuleParser::surroundings).toList(),
        Iterables.getOnlyElement(fields.get("recalls"), null),
        Double.parseDouble(Iterables.getOnlyElement(fields.get("confidence"), "1")),
        List.copyOf(fields.get("yes")),
        List.copyOf(fields.get("no")));
  }

  private static Rule.Surroundings surroundings(String line) {
    String padded = " " + line + " ";
    int gap = padded.indexOf(" _ ");
    if (gap < 0) {
      throw new IllegalArgumentException("No _ in: " + line);
    }
    return new Rule.Surroundings(side(padded.substring(0, gap)), side(padded.substring(gap + 2)));
  }

  private static @Nullable TokenPattern side(String source) {
    return source.isBlank() ? null : PatternParser.parse(source);
  }
}
