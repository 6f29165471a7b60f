package dev.ductus.transformers.en.paraphrase;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;

import com.google.common.collect.Multiset;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.en.Articles;
import dev.ductus.language.en.Commitments;
import dev.ductus.language.en.WordNet;
import dev.ductus.transformers.en.synonyms.ListedThesaurus;
import dev.ductus.transformers.en.synonyms.WordNetThesaurus;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Grades a change by its kind, before a guard reads it. The guard is weakest on two faults: a piece
 * that fitted only with the rest of its draft, and a word that is near in sense but not the same.
 */
record ChangeGrader(Operators kit) {
  /** A kind of change, and what the guard's score is multiplied by to give a confidence. */
  enum Grade {
    /** A comma, a dictionary's synonym, or a phrase for one of the same shape. */
    SOUND(0.8),
    /** Another word of the same class and form, or several changes at once. */
    DOUBTFUL(0.56),
    /** Anything else. */
    WRONG(0);

    final double weight;

    Grade(double weight) {
      this.weight = weight;
    }
  }

  /**
   * Any mark but those that a paraphrase may add or drop, and a capitalised word in mid-sentence.
   */
  private static final Pattern FIXED =
      Pattern.compile("[^a-zA-Z ,;.'-]|(?<=[^.] )(?!I\\b)\\p{Lu}\\p{L}*");

  private static final Set<PartOfSpeech> MODIFIERS =
      Set.of(PartOfSpeech.ADJ, PartOfSpeech.ADV, PartOfSpeech.DET, PartOfSpeech.PART);

  private static final Set<PartOfSpeech> LINKS = Set.of(PartOfSpeech.ADP, PartOfSpeech.SCONJ);

  private static final Set<PartOfSpeech> VERBS = Set.of(PartOfSpeech.VERB, PartOfSpeech.AUX);

  private static final Pattern ARTICLE = Pattern.compile("(?i)\\b(an?)\\s+(?=(\\w+))");

  /** Grades what was done to a sentence. {@code after} is {@code before} with one edit applied. */
  Grade grade(Document before, Document after) {
    if (!keepsFacts(before.text(), after.text())
        || wrongArticles(after.text()) > wrongArticles(before.text())) {
      return Grade.WRONG;
    } else if (after.changes().size() > 1) {
      return Grade.DOUBTFUL;
    }
    Change change = after.changes().get(0);
    if (change.source().isEmpty() && change.target().of(after.text()).equals(",")) {
      // Before a verb it may be the second of a pair, whose first is another change.
      List<Token> next = words(after, change.target().shift(2));
      return next.stream().anyMatch(word -> VERBS.contains(word.pos())) ? Grade.WRONG : Grade.SOUND;
    }
    List<Token> old = words(before, change.source());
    List<Token> now = words(after, change.target());
    if (old.isEmpty() || now.isEmpty() || !haveOneShape(old, now)) {
      return Grade.WRONG;
    }
    return old.size() + now.size() > 2 ? Grade.SOUND : swap(old.get(0), now.get(0));
  }

  private static boolean keepsFacts(String before, String after) {
    int gained =
        DraftSplitter.contentWords(after).size() - DraftSplitter.contentWords(before).size();
    return Math.abs(gained) <= 1
        && !before.equalsIgnoreCase(after)
        && Commitments.of(before).equals(Commitments.of(after))
        && fixed(before).equals(fixed(after));
  }

  private static Multiset<String> fixed(String text) {
    return FIXED
        .matcher(ChatDrafter.plain(text))
        .results()
        .map(MatchResult::group)
        .collect(toImmutableMultiset());
  }

  /** A bias against "an" can outweigh the model's grammar. */
  private static long wrongArticles(String text) {
    return ARTICLE
        .matcher(text)
        .results()
        .filter(found -> !Articles.before(found.group(2)).equalsIgnoreCase(found.group(1)))
        .count();
  }

  private List<Token> words(Document sentence, Span span) {
    return kit.analyzer().sentences(sentence).stream()
        .flatMap(tagged -> tagged.tokens().stream())
        .filter(token -> token.isWord() && token.span().overlaps(span))
        .toList();
  }

  /** Two phrases fit the same place if their first heads agree, and so do their ends. */
  private static boolean haveOneShape(List<Token> old, List<Token> now) {
    Token oldEnd = old.get(old.size() - 1);
    Token newEnd = now.get(now.size() - 1);
    return agree(head(old), head(now))
        && (agree(oldEnd, newEnd) || isPhrasalFor(old, now) || isPhrasalFor(now, old));
  }

  private static Token head(List<Token> phrase) {
    return phrase.stream()
        .filter(token -> !MODIFIERS.contains(token.pos()))
        .findFirst()
        .orElse(phrase.get(phrase.size() - 1));
  }

  private static boolean agree(Token first, Token second) {
    return first.pos() == second.pos()
        ? first.form() == second.form()
        : LINKS.contains(first.pos()) && LINKS.contains(second.pos());
  }

  private static boolean isPhrasalFor(List<Token> phrase, List<Token> verb) {
    return phrase.size() == 2
        && verb.size() == 1
        && verb.get(0).pos() == PartOfSpeech.VERB
        && phrase.get(1).pos() == PartOfSpeech.ADP;
  }

  private Grade swap(Token old, Token now) {
    if (LINKS.contains(old.pos())) {
      return Grade.SOUND;
    } else if (!WordNet.CLASSES.contains(old.pos())) {
      return Grade.WRONG;
    }
    boolean listed =
        Stream.of(ListedThesaurus.of(kit), new WordNetThesaurus(WordNet.of(kit)))
            .flatMap(thesaurus -> thesaurus.neighbours(old.lemma(), old.pos()).stream())
            .anyMatch(synonym -> synonym.lemma().equals(now.lemma()));
    return listed ? Grade.SOUND : Grade.DOUBTFUL;
  }
}
