package dev.ductus.transformers.en.paraphrase;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.PlainView;
import dev.ductus.language.Words;
import dev.ductus.language.en.StopWords;
import dev.ductus.transformers.en.syntax.FactLocks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Cuts a sentence's draft into changes that may each be made without the others, so that one wrong
 * word does not waste the rest. The shape of quotes, dashes and spaces is no change.
 */
final class DraftSplitter {
  private static final Pattern TOKEN =
      Pattern.compile(
          FactLocks.PLACEHOLDER.pattern()
              + "|[\\p{L}\\p{N}\\p{M}]++(?:[-'’\\p{Cf}][\\p{L}\\p{N}\\p{M}]++)*+|--|[^\\s\\h\\p{Cf}]");

  /** A text's tokens. */
  private record Side(String text, List<Span> tokens, List<String> keys) {
    static Side of(String text) {
      List<Span> tokens =
          TOKEN.matcher(text).results().map(m -> new Span(m.start(), m.end())).toList();
      return new Side(text, tokens, tokens.stream().map(token -> key(token.of(text))).toList());
    }

    private static String key(String token) {
      return new PlainView(token).text().replaceAll("^(--|[–—])$", "-");
    }

    /** Returns where a run of tokens stands, with the space on both sides of it. */
    Span around(Span run) {
      return new Span(
          run.start() == 0 ? 0 : tokens.get(run.start() - 1).end(),
          run.end() == tokens.size() ? text.length() : tokens.get(run.end()).start());
    }

    List<String> contentWords(Span run) {
      return DraftSplitter.contentWords(around(run).of(text));
    }
  }

  /** A run of the source's tokens, and the run of the draft's that takes its place. */
  private record Difference(Span source, Span draft) {}

  private final Side source;
  private final Side draft;

  private DraftSplitter(String source, String draft) {
    this.source = Side.of(source);
    this.draft = Side.of(draft);
  }

  /** Returns the changes. The parts of each stand or fall together, as the ends of a move do. */
  static List<List<Replacement>> split(String source, String draft) {
    DraftSplitter splitter = new DraftSplitter(source, draft);
    return splitter.joinMoves(splitter.differences()).stream()
        .map(parts -> parts.stream().map(splitter::replacement).toList())
        .toList();
  }

  /** Returns the words that are not stop words, in lower case. */
  static List<String> contentWords(String text) {
    return Words.of(text).stream().filter(word -> !StopWords.contains(word)).toList();
  }

  /**
   * One small word between two differences is likely to match by chance, and does not part them.
   */
  private List<Difference> differences() {
    List<Difference> found = new ArrayList<>();
    for (AbstractDelta<String> delta : DiffUtils.diff(source.keys(), draft.keys()).getDeltas()) {
      int from = delta.getSource().getPosition();
      int to = delta.getTarget().getPosition();
      Difference next =
          new Difference(
              new Span(from, from + delta.getSource().size()),
              new Span(to, to + delta.getTarget().size()));
      if (!found.isEmpty()) {
        Difference last = found.get(found.size() - 1);
        Span between = new Span(last.source().end(), from);
        if (between.length() < 2 && source.contentWords(between).isEmpty()) {
          found.remove(found.size() - 1);
          next =
              new Difference(last.source().union(next.source()), last.draft().union(next.draft()));
        }
      }
      found.add(next);
    }
    return found;
  }

  /** Groups the differences of which one takes out a word that another puts in. */
  private List<List<Difference>> joinMoves(List<Difference> differences) {
    List<List<Difference>> groups = new ArrayList<>();
    for (Difference difference : differences) {
      List<Difference> joined = new ArrayList<>();
      for (var each = groups.iterator(); each.hasNext(); ) {
        List<Difference> group = each.next();
        if (group.stream()
            .anyMatch(other -> moves(other, difference) || moves(difference, other))) {
          joined.addAll(group);
          each.remove();
        }
      }
      joined.add(difference);
      groups.add(joined);
    }
    return groups;
  }

  private boolean moves(Difference from, Difference to) {
    Set<String> lost = new HashSet<>(source.contentWords(from.source()));
    lost.removeAll(draft.contentWords(from.draft()));
    return !Collections.disjoint(lost, draft.contentWords(to.draft()));
  }

  /** Leaves the source's own white space, such as a line end, at either edge. */
  private Replacement replacement(Difference difference) {
    Span span = source.around(difference.source());
    String text = draft.around(difference.draft()).of(draft.text());
    String old = span.of(source.text());
    int start = span.start();
    int end = span.end();
    if (text.startsWith(" ") && !old.equals(old.stripLeading())) {
      start += old.length() - old.stripLeading().length();
      old = old.stripLeading();
      text = text.stripLeading();
    }
    if (text.endsWith(" ") && !old.equals(old.stripTrailing())) {
      end -= old.length() - old.stripTrailing().length();
      text = text.stripTrailing();
    }
    return new Replacement(
        new Span(start, end), source.text().contains("’") ? text.replace('\'', '’') : text);
  }
}
