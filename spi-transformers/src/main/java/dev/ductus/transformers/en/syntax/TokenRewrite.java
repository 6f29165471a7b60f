package dev.ductus.transformers.en.syntax;

import com.google.common.base.CharMatcher;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.en.Articles;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds some tokens of a sentence from new words and old stretches. It sees to spaces, the
 * sentence's capital and "a" or "an", and leaves in place as much old text as it can, above all
 * locked text, which cannot be moved.
 */
public final class TokenRewrite {
  private static final int LOCKED_WEIGHT = 10_000;

  private record Piece(String text, @Nullable Range origin) {}

  private final TaggedSentence sentence;
  private final Range range;
  private final List<Piece> pieces = new ArrayList<>();

  /** Starts with nothing in place of the tokens of {@code range}. */
  public TokenRewrite(TaggedSentence sentence, Range range) {
    this.sentence = sentence;
    this.range = range;
  }

  /** Returns an edit that puts lower-case words in place of one token. */
  public static Optional<Edit> ofWord(
      TaggedSentence sentence, int index, String words, Reason reason) {
    return new TokenRewrite(sentence, new Range(index, index + 1)).add(words).toEdit(reason);
  }

  /** Adds new words or a mark, in lower case. */
  public TokenRewrite add(String text) {
    pieces.add(new Piece(text, null));
    return this;
  }

  /** Adds some of the old tokens. */
  public TokenRewrite keep(Range old) {
    pieces.add(new Piece(sentence.text(old.from(), old.to()), old));
    return this;
  }

  /** Returns the edit, unless it changes nothing, cuts a word or touches locked text. */
  public Optional<Edit> toEdit(Reason reason) {
    if (sentence.splitsWord(range.from()) || sentence.splitsWord(range.to())) {
      return Optional.empty();
    }
    int from = range.from();
    int to = range.to();
    // The neighbours are taken in as kept pieces, so that one rule sets every space and capital.
    List<Piece> all = new ArrayList<>(pieces);
    if (from > sentence.first()) {
      from--;
      all.add(0, new Piece(sentence.text(from, from + 1), new Range(from, from + 1)));
    }
    if (to < sentence.size()) {
      all.add(new Piece(sentence.text(to, to + 1), new Range(to, to + 1)));
      to++;
    }
    if (all.isEmpty()) {
      return Optional.empty();
    }
    List<Replacement> parts = parts(all, dress(all, from), sentence.span(from, to));
    if (parts.stream().allMatch(this::changesOnlySpace)) {
      return Optional.empty();
    }
    return Optional.of(new Edit(parts, reason)).filter(sentence.document()::allows);
  }

  private boolean changesOnlySpace(Replacement part) {
    CharMatcher space = CharMatcher.whitespace();
    String old = part.span().of(sentence.document().text());
    return space.removeFrom(old).equals(space.removeFrom(part.text()));
  }

  /** Returns each piece's text with the right capital and article. */
  private List<String> dress(List<Piece> all, int from) {
    boolean capital = from == sentence.first() && Casing.isCapitalised(sentence.token(from).text());
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Piece piece = all.get(i);
      Range origin = piece.origin();
      String text = piece.text();
      if (i + 1 < all.size()
          && (text.equalsIgnoreCase("a") || text.equalsIgnoreCase("an"))
          && !adjacent(piece, all.get(i + 1))) {
        String article = Articles.before(all.get(i + 1).text());
        text = Character.isUpperCase(text.charAt(0)) ? Casing.capital(article) : article;
      }
      if (i == 0 && capital) {
        text = Casing.capital(text);
      } else if (i > 0 && origin != null && origin.from() == sentence.first() && !isName(origin)) {
        text = Casing.small(text);
      }
      texts.add(text);
    }
    return texts;
  }

  private boolean isName(Range origin) {
    return sentence.document().isLocked(sentence.token(origin.from()).span());
  }

  private List<Replacement> parts(List<Piece> all, List<String> texts, Span whole) {
    boolean[] stays = staying(all);
    List<Replacement> parts = new ArrayList<>();
    StringBuilder pending = new StringBuilder();
    int at = whole.start();
    for (int i = 0; i < all.size(); i++) {
      Piece piece = all.get(i);
      Range origin = piece.origin();
      pending.append(i == 0 ? "" : gap(all.get(i - 1), piece));
      if (!stays[i] || origin == null) {
        pending.append(texts.get(i));
        continue;
      }
      Span span = sentence.span(origin.from(), origin.to());
      int start = span.start();
      if (!texts.get(i).equals(piece.text())) {
        // Only its first word can have changed.
        start = sentence.token(origin.from()).span().end();
        pending.append(texts.get(i), 0, texts.get(i).length() - (span.end() - start));
      }
      addPart(new Span(at, start), pending.toString(), parts);
      pending.setLength(0);
      at = span.end();
    }
    addPart(new Span(at, whole.end()), pending.toString(), parts);
    return parts;
  }

  /** Leaves white space at either edge as it was typed, since it may be a line end. */
  private void addPart(Span span, String wanted, List<Replacement> parts) {
    String old = span.of(sentence.document().text());
    int start = span.start();
    int end = span.end();
    String text = wanted;
    int leading = old.length() - old.stripLeading().length();
    if (leading > 0 && text.startsWith(" ")) {
      start += leading;
      text = text.substring(1);
    }
    int trailing = Math.min(end - start, old.length() - old.stripTrailing().length());
    if (trailing > 0 && text.endsWith(" ")) {
      end -= trailing;
      text = text.substring(0, text.length() - 1);
    }
    if (!sentence.document().text().substring(start, end).equals(text)) {
      parts.add(new Replacement(new Span(start, end), text));
    }
  }

  private String gap(Piece left, Piece right) {
    if (left.origin() == null && left.text().equals("(")) {
      return "";
    }
    Range origin = right.origin();
    if (origin != null && (origin.from() == range.to() || adjacent(left, right))) {
      if (!sentence.token(origin.from()).isWord() || adjacent(left, right)) {
        return sentence.isAttached(origin.from()) ? "" : " ";
      }
    }
    Range before = left.origin();
    if (before != null && before.to() == range.from() && !sentence.token(before.from()).isWord()) {
      return sentence.isAttached(range.from()) ? "" : " ";
    }
    boolean clings = ",;:.)".contains(right.text()) || right.text().matches("['’]s?");
    return clings ? "" : " ";
  }

  private static boolean adjacent(Piece left, Piece right) {
    return left.origin() != null
        && right.origin() != null
        && left.origin().to() == right.origin().from();
  }

  /** Picks the heaviest run of old pieces that are still in their old order. */
  private boolean[] staying(List<Piece> all) {
    int[] best = new int[all.size()];
    int[] previous = new int[all.size()];
    int last = -1;
    for (int i = 0; i < all.size(); i++) {
      Range origin = all.get(i).origin();
      if (origin == null) {
        continue;
      }
      previous[i] = -1;
      for (int k = 0; k < i; k++) {
        Range earlier = all.get(k).origin();
        if (earlier != null && earlier.to() <= origin.from() && best[k] > best[i]) {
          best[i] = best[k];
          previous[i] = k;
        }
      }
      Span span = sentence.span(origin.from(), origin.to());
      best[i] += span.length() + (sentence.document().isLocked(span) ? LOCKED_WEIGHT : 0);
      last = last < 0 || best[i] > best[last] ? i : last;
    }
    boolean[] stays = new boolean[all.size()];
    for (int i = last; i >= 0; i = previous[i]) {
      stays[i] = true;
    }
    return stays;
  }
}
