package dev.ductus.transformers.learnt;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multisets;
import dev.ductus.Span;
import java.util.List;
import java.util.regex.Pattern;

/** The words and marks of a sentence. Case counts, since a style may consist of it. */
public final class TermSplitter {
  private static final Pattern TERM = Pattern.compile("[\\p{L}\\p{N}\\p{M}_']++|\\S");

  private TermSplitter() {}

  /** Returns where they lie. */
  public static List<Span> spans(String sentence) {
    return TERM.matcher(sentence).results().map(m -> new Span(m.start(), m.end())).toList();
  }

  /** Returns them in order. */
  public static List<String> of(String sentence) {
    return spans(sentence).stream().map(span -> span.of(sentence)).toList();
  }

  /** Returns the share of their terms that two sentences have in common: Dice's coefficient. */
  public static double overlap(String one, String another) {
    var left = HashMultiset.create(of(one));
    var right = HashMultiset.create(of(another));
    return 2.0
        * Multisets.intersection(left, right).size()
        / Math.max(1, left.size() + right.size());
  }
}
