package dev.ductus.metrics.en.meaning;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Two short passages, with each token of one tied to the same lemma in the other, if it is there.
 */
final class LemmaAlignment {
  /** How many sentences may be joined or split where one passage ends. */
  private static final int REACH = 4;

  /** One side: for each token, the index of its partner, or -1. */
  @SuppressWarnings("ArrayRecordComponent") // It is filled in place, and never compared.
  record Side(List<Token> tokens, int[] partners) {
    int size() {
      return tokens.size();
    }

    /** Returns where the tokens stand in their text. There must be one. */
    Span span() {
      return new Span(tokens.get(0).span().start(), tokens.get(size() - 1).span().end());
    }

    String lemma(int index) {
      return index < 0 || index >= size() ? "." : tokens.get(index).lemma();
    }
  }

  final Side source;
  final Side rewrite;

  LemmaAlignment(List<Token> before, List<Token> after) {
    source = new Side(before, new int[before.size()]);
    rewrite = new Side(after, new int[after.size()]);
    Arrays.fill(source.partners(), -1);
    Arrays.fill(rewrite.partners(), -1);
    // Longest shared runs first, so that a repeated word goes with its own neighbours.
    for (int tied = tieLongestRun(); tied > 0; tied = tieLongestRun()) {
      Cancellation.check();
    }
  }

  private int tieLongestRun() {
    int longest = 0;
    int sourceEnd = 0;
    int rewriteEnd = 0;
    int[] runs = new int[rewrite.size() + 1];
    for (int i = 0; i < source.size(); i++) {
      for (int j = rewrite.size() - 1; j >= 0; j--) {
        boolean free = source.partners()[i] < 0 && rewrite.partners()[j] < 0;
        runs[j + 1] =
            free && isSame(source.tokens().get(i), rewrite.tokens().get(j)) ? runs[j] + 1 : 0;
        if (runs[j + 1] > longest) {
          longest = runs[j + 1];
          sourceEnd = i;
          rewriteEnd = j;
        }
      }
    }
    for (int back = 0; back < longest; back++) {
      source.partners()[sourceEnd - back] = rewriteEnd - back;
      rewrite.partners()[rewriteEnd - back] = sourceEnd - back;
    }
    return longest;
  }

  private static boolean isSame(Token first, Token second) {
    return first.lemma().equalsIgnoreCase(second.lemma()) || first.text().equals(second.text());
  }

  boolean isIdentity() {
    return source.tokens().stream()
        .map(Token::text)
        .toList()
        .equals(rewrite.tokens().stream().map(Token::text).toList());
  }

  /**
   * Cuts two texts into matching passages, at the sentence ends that share most words. Texts with
   * no more than {@code whole} tokens between them stay in one piece.
   */
  static List<LemmaAlignment> passages(
      Analyzer analyzer, Document before, Document after, int whole) {
    List<List<Token>> left = sentences(analyzer, before);
    List<List<Token>> right = sentences(analyzer, after);
    if (join(left).size() + join(right).size() <= whole) {
      return List.of(new LemmaAlignment(join(left), join(right)));
    }
    List<LemmaAlignment> passages = new ArrayList<>();
    while (!left.isEmpty() || !right.isEmpty()) {
      int bestLeft = Math.min(1, left.size());
      int bestRight = Math.min(1, right.size());
      int fewest = Integer.MAX_VALUE;
      for (int l = 1; l <= Math.min(REACH, left.size()); l++) {
        for (int r = 1; r <= Math.min(REACH, right.size()); r++) {
          int strays = strays(join(left.subList(0, l)), join(right.subList(0, r)));
          if (l == left.size() || r == right.size()) {
            // What is left of the other text would have nothing to match.
            strays += tokens(left, l) + tokens(right, r);
          }
          if (strays < fewest) {
            fewest = strays;
            bestLeft = l;
            bestRight = r;
          }
        }
      }
      passages.add(
          new LemmaAlignment(join(left.subList(0, bestLeft)), join(right.subList(0, bestRight))));
      left = left.subList(bestLeft, left.size());
      right = right.subList(bestRight, right.size());
    }
    return passages;
  }

  private static List<List<Token>> sentences(Analyzer analyzer, Document document) {
    return analyzer.sentences(document).stream().map(Sentence::tokens).toList();
  }

  private static List<Token> join(List<List<Token>> sentences) {
    return sentences.stream().flatMap(List::stream).toList();
  }

  private static int tokens(List<List<Token>> sentences, int from) {
    return sentences.subList(from, sentences.size()).stream().mapToInt(List::size).sum();
  }

  private static int strays(List<Token> first, List<Token> second) {
    Set<String> shared = new HashSet<>(first.stream().map(Token::lemma).toList());
    shared.retainAll(new HashSet<>(second.stream().map(Token::lemma).toList()));
    return (int)
        (first.stream().filter(token -> !shared.contains(token.lemma())).count()
            + second.stream().filter(token -> !shared.contains(token.lemma())).count());
  }
}
