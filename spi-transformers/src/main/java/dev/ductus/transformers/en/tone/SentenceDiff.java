package dev.ductus.transformers.en.tone;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.transformers.en.syntax.FactLocks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Turns a rewritten sentence into replacements that leave its other characters alone. */
final class SentenceDiff {
  private static final String NOT = "n ?['’] ?t\\b";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?i)"
              + FactLocks.PLACEHOLDER.pattern()
              + "|<unk>|``|''|\\p{L}{1,12}?(?="
              + NOT
              + ")|"
              + NOT
              + "|['’] ?(?:s|m|d|re|ve|ll)\\b|[\\p{L}\\p{N}\\p{M}_]++|(?![\\s\\h])\\X");
  private static final Pattern LINE_END = Pattern.compile("\\h*+\\R\\s*+");

  private final String source;
  private final String draft;
  private final boolean exact;
  private final List<Replacement> replacements = new ArrayList<>();

  private SentenceDiff(String source, String draft, boolean exact) {
    this.source = source;
    this.draft = draft;
    this.exact = exact;
  }

  /**
   * Returns the replacements, in order. The shape of quotes and the kind of white space never count
   * as a difference, and a redaction's placeholder stays as it is whatever the draft makes of it.
   *
   * @param exact whether case counts, and whether two tokens have space between them
   */
  static List<Replacement> between(String source, String draft, boolean exact) {
    return new SentenceDiff(source, draft, exact).align();
  }

  /**
   * Makes the sound ones among a draft's changes. Two that are a word apart may lean on each other,
   * so they count as one. Words that are only added or only dropped may be half of a move, so they
   * are left as they were.
   */
  static String substitutions(String source, String draft, Predicate<Replacement> sound) {
    Deque<Replacement> parts = new ArrayDeque<>();
    for (Replacement part : between(source, draft, true)) {
      Replacement last = parts.peekLast();
      String gap = last == null ? "" : source.substring(last.span().end(), part.span().start());
      parts.add(
          last != null && Words.spans(gap).size() <= 1
              ? new Replacement(
                  parts.removeLast().span().union(part.span()), last.text() + gap + part.text())
              : part);
    }
    parts.removeIf(
        part ->
            Words.spans(part.text()).isEmpty() != Words.spans(part.span().of(source)).isEmpty()
                || !sound.test(part));
    return apply(source, List.copyOf(parts));
  }

  static String apply(String text, List<Replacement> replacements) {
    StringBuilder result = new StringBuilder(text);
    for (int i = replacements.size() - 1; i >= 0; i--) {
      Replacement part = replacements.get(i);
      result.replace(part.span().start(), part.span().end(), part.text());
    }
    return result.toString();
  }

  private List<Replacement> align() {
    List<Span> old = tokens(source);
    List<Span> now = tokens(draft);
    List<String> left = old.stream().map(span -> key(span.of(source))).toList();
    List<String> right = now.stream().map(span -> key(span.of(draft))).toList();
    int sourceAt = 0;
    int draftAt = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(left, right, true).getDeltas()) {
      for (int i = 0; delta.getType() == DeltaType.EQUAL && i < delta.getSource().size(); i++) {
        Span kept = old.get(delta.getSource().getPosition() + i);
        Span drafted = now.get(delta.getTarget().getPosition() + i);
        add(new Span(sourceAt, kept.start()), draft.substring(draftAt, drafted.start()));
        sourceAt = kept.end();
        draftAt = drafted.end();
      }
    }
    add(new Span(sourceAt, source.length()), draft.substring(draftAt));
    return replacements;
  }

  /** Records what takes the place of the stretch between two tokens that stay. */
  private void add(Span stretch, String wanted) {
    String old = stretch.of(source);
    if (old.matches("[\\s\\h]*")
        && wanted.isBlank()
        && (!exact || old.isEmpty() == wanted.isEmpty() || old.contains("\n"))) {
      return;
    }
    if (FactLocks.PLACEHOLDER.matcher(old).find()) {
      return;
    }
    String text = source.contains("’") ? wanted.replace('\'', '’') : wanted;
    int start = stretch.start();
    int end = stretch.end();
    int leading = old.length() - old.stripLeading().length();
    if (leading > 0 && text.startsWith(" ")) {
      start += leading;
      text = text.substring(1);
    }
    int trailing = Math.min(end - start, old.length() - old.stripTrailing().length());
    boolean spacedMark =
        !exact && end < source.length() && ".,;:!?".indexOf(source.charAt(end)) >= 0;
    if (trailing > 0 && (text.endsWith(" ") || spacedMark)) {
      end -= trailing;
      text = text.stripTrailing();
    }
    // A line end inside the stretch outlives the words around it.
    String lineEnd =
        LINE_END
            .matcher(source)
            .region(start, end)
            .results()
            .map(m -> m.group())
            .findFirst()
            .orElse("");
    if (!lineEnd.isEmpty() && text.contains(" ")) {
      text = text.replaceFirst(" ", lineEnd);
    } else if (!lineEnd.isEmpty() && text.isEmpty() && start > stretch.start()) {
      start = stretch.start();
      text = lineEnd;
    }
    replacements.add(new Replacement(new Span(start, end), text));
  }

  private static List<Span> tokens(String text) {
    return TOKEN.matcher(text).results().map(m -> new Span(m.start(), m.end())).toList();
  }

  private String key(String token) {
    String plain = token.replaceAll("[‘’]", "'").replaceAll("[“”]|``|''", "\"");
    return exact && !token.startsWith("[")
        ? plain
        : plain.replace(" ", "").toLowerCase(Locale.ROOT);
  }
}
