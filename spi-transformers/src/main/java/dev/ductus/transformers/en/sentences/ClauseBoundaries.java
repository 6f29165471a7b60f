package dev.ductus.transformers.en.sentences;

import static dev.ductus.transformers.en.syntax.PatternParser.parse;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import java.util.ArrayList;
import java.util.List;

/** Finds where one whole main clause meets another, within a sentence or across two. */
final class ClauseBoundaries {
  static final Reason SPLIT =
      new Reason("sentence-length/split", "Splits between two main clauses");
  static final Reason JOIN = new Reason("sentence-length/join", "Joins two sentences");

  private static final int LONGEST_JOINED = 42;

  /** A statement, perhaps after a short opening phrase. */
  private static final TokenPattern STATEMENT =
      parse("^ ( ADV|CCONJ ,? / ADP !@break&!@verbal+ , )? @clause");

  /** A word that may govern what follows the conjunction too, as in "he said that A, and B". */
  private static final TokenPattern GOVERNS =
      parse(
          "( @reporting&!NOUN|if|unless|because|when|whenever|whether|while|although|though|since|that&SCONJ|either|neither|\"|OPEN|:|where|until|once|why|how"
              + " / not only|just / so that )");

  /** Semicolons that divide the items of a list. */
  private static final TokenPattern LISTED = parse("ANY* ; and|or");

  private static final TokenPattern CLAUSE = parse("@clause");
  private static final TokenPattern PRONOUN_CLAUSE = parse("@nominative|there ADV* @verbal");
  private static final TokenPattern COMPOUND_SUBJECT = parse("@nominal|PRON and i|he|she");
  private static final TokenPattern IN_LIST = parse(", !@break&!@verbal+");
  private static final TokenPattern PURPOSE =
      parse("@subject can|could|would|will|wo|ca|might|may|do|does");
  private static final TokenPattern CONNECTIVE =
      parse(
          "( however|therefore|thus|instead|moreover|consequently|indeed / for example|instance /"
              + " in fact ) ,");
  private static final TokenPattern CONTINUES =
      parse("^ @nominative|it|this|there|the|@possessive");

  /** A semicolon claims a close tie, which only a word that points back makes sure. */
  private static final TokenPattern REFERS_BACK = parse("^ he|she|they|it|this|his|her|its|their");

  private static final TokenPattern COORDINATED =
      parse("ANY* ( ;|:|but / , and|so|yet / and @clause )");

  private ClauseBoundaries() {}

  static List<Edit> splits(TaggedSentence sentence) {
    List<Edit> edits = new ArrayList<>();
    if (!isStatement(sentence) || LISTED.startsAt(sentence, 0)) {
      return edits;
    }
    int verb = STATEMENT.matchAt(sentence, sentence.first()).orElseThrow().range().to();
    boolean governed = false;
    for (int i = sentence.first(); i + 2 < sentence.size(); i++) {
      String word = sentence.word(i);
      governed |= GOVERNS.startsAt(sentence, i);
      if (word.equals("(") || word.equals("\"") || word.equals(":")) {
        break;
      }
      if (i < verb) {
        continue;
      }
      if (word.equals(";")) {
        if (CLAUSE.startsAt(sentence, i + 1) || startsWithConnective(sentence, i + 1)) {
          edits.add(stop(sentence, i, i + 1));
        }
      } else if (!governed && word.matches("and|but|so|yet") && dividesClauses(sentence, i)) {
        int from = sentence.word(i - 1).equals(",") ? i - 1 : i;
        edits.add(stop(sentence, from, word.equals("and") ? i + 1 : i));
      }
    }
    return edits;
  }

  private static boolean dividesClauses(TaggedSentence sentence, int conjunction) {
    String word = sentence.word(conjunction);
    if (word.equals("so") && PURPOSE.startsAt(sentence, conjunction + 1)) {
      return false;
    }
    if (sentence.word(conjunction - 1).equals(",")) {
      return CLAUSE.startsAt(sentence, conjunction + 1)
          && (PRONOUN_CLAUSE.startsAt(sentence, conjunction + 1)
              || !IN_LIST.endsAt(sentence, conjunction - 1));
    }
    return word.matches("and|but")
        && sentence.token(conjunction - 1).isWord()
        && PRONOUN_CLAUSE.startsAt(sentence, conjunction + 1)
        && !COMPOUND_SUBJECT.startsAt(sentence, conjunction - 1);
  }

  private static boolean startsWithConnective(TaggedSentence sentence, int index) {
    return CONNECTIVE
        .matchAt(sentence, index)
        .filter(match -> CLAUSE.startsAt(sentence, match.range().to()))
        .isPresent();
  }

  /** Puts a stop in place of the tokens from {@code from} up to {@code next}. */
  private static Edit stop(TaggedSentence sentence, int from, int next) {
    int start = sentence.token(from - 1).span().end();
    Span first = sentence.token(next).span();
    String word = sentence.text(next, next + 1);
    String gap =
        sentence.document().text().substring(sentence.token(next - 1).span().end(), first.start());
    String mark = (sentence.word(from - 1).endsWith(".") ? "" : ".") + (gap.isEmpty() ? " " : gap);
    return word.equals(Casing.capital(word))
        ? Edit.of(new Span(start, first.start()), mark, SPLIT)
        : Edit.of(new Span(start, first.end()), mark + Casing.capital(word), SPLIT);
  }

  static List<Edit> joins(TaggedSentence left, TaggedSentence right) {
    if (!isStatement(left)
        || !isStatement(right)
        || right.first() > 0
        || left.size() + right.size() > LONGEST_JOINED
        || !left.token(left.size() - 2).isWord()
        || left.word(left.size() - 2).matches("etc|.*\\..*|.")
        || COORDINATED.startsAt(left, 0)
        || COORDINATED.startsAt(right, 1)) {
      return List.of();
    }
    Span stop = left.token(left.size() - 1).span();
    Span first = right.token(0).span();
    String gap = left.document().text().substring(stop.end(), first.start());
    if (!gap.matches("\\h+")) {
      return List.of();
    }
    boolean governed = false;
    for (int i = 0; i < left.size(); i++) {
      governed |= GOVERNS.startsAt(left, i);
    }
    List<String> links = new ArrayList<>();
    if (right.word(0).matches("and|but|so|yet")) {
      if (!governed && !right.word(1).equals(",")) {
        links.add(", ");
      }
    } else if (CONTINUES.startsAt(right, 0) || startsWithConnective(right, 0)) {
      if (!governed && CONTINUES.startsAt(right, 0) && sharesPolarity(left, right)) {
        links.add(", and ");
      }
      if (REFERS_BACK.startsAt(right, 0) || startsWithConnective(right, 0)) {
        links.add("; ");
      }
    }
    String word = Casing.small(right.text(0, 1));
    return links.stream()
        .map(link -> Edit.of(new Span(stop.start(), first.end()), link + word, JOIN))
        .toList();
  }

  /** "It is not a toy. It is a tool" is a correction, which "and" would spoil. */
  private static boolean sharesPolarity(TaggedSentence left, TaggedSentence right) {
    return hasWord(left, "not|n't|no|never") == hasWord(right, "not|n't|no|never")
        && !hasWord(right, "however|though|instead|because");
  }

  private static boolean hasWord(TaggedSentence sentence, String words) {
    for (int i = 0; i < sentence.size(); i++) {
      if (sentence.word(i).matches(words)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isStatement(TaggedSentence sentence) {
    return sentence.word(sentence.size() - 1).equals(".")
        && STATEMENT.startsAt(sentence, sentence.first());
  }
}
