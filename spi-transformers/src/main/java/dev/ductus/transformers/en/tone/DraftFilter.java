package dev.ductus.transformers.en.tone;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import dev.ductus.Span;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Words;
import dev.ductus.language.en.Commitments;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.TargetStyle.Reach;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks a model's draft word by word, which is cheap and catches what {@code fidelity} can miss.
 */
final class DraftFilter {
  private static final Set<String> WRITER =
      Set.of("i", "me", "my", "mine", "myself", "we", "us", "our");
  private static final Set<String> READER = Set.of("you", "your", "yours", "yourself");
  private static final List<Set<String>> OTHERS =
      List.of(Set.of("he", "him", "his", "himself"), Set.of("she", "her", "hers", "herself"));

  /** Formal words that carry a negation inside them. */
  private static final Pattern DENIAL =
      Pattern.compile(
          "(?i)\\b(?:un(?:able|aware|certain|sure|clear|available|willing|likely|necessary|familiar)|impossible|advise"
              + " against|refrain|hesitate)\\b");

  private static final CharMatcher QUOTE = CharMatcher.is('"');
  private static final int COMMON_SENSES = 3;
  private static final double PER_LOST_WORD = 0.05;

  private static final int MOST_STRANGE = 2;
  private static final int MOST_REWORDED = 4;

  private final TargetStyle style;
  private final WordNet wordNet;
  private final Morphology morphology;

  DraftFilter(TargetStyle style, Context context) {
    this.style = style;
    this.wordNet = WordNet.of(context);
    this.morphology = Morphology.of(context);
  }

  /**
   * Returns the doubt that a draft's new and lost words cast on it. There is none to give if it
   * changes a name, a number, a person or the stance, or strays too far. A new word is strange
   * unless it is a synonym or one of the style's own.
   *
   * @param reference what the rules made of the source, which may have spelt out "dont" or "u"
   */
  OptionalDouble doubt(String source, String reference, String draft) {
    List<Site> sites = style.sites(source);
    if (!(agrees(source, draft) || agrees(reference, draft)) || !keepsNames(source, sites, draft)) {
      return OptionalDouble.empty();
    }
    Set<String> after = content(draft);
    Set<String> known = Sets.union(content(source), content(reference));
    // What the rules replace is the style's business, and no loss.
    Set<String> lost = new HashSet<>(Sets.intersection(content(source), content(reference)));
    sites.forEach(site -> lost.removeAll(Words.of(site.span().of(source))));
    lost.removeIf(word -> after.stream().anyMatch(other -> related(word, other)));
    Set<String> gained = new HashSet<>(after);
    gained.removeIf(word -> known.stream().anyMatch(old -> related(old, word)));
    Set<String> options =
        sites.stream()
            .flatMap(site -> site.options().stream())
            // "Not good" may stand for "great", but "good" alone may not.
            .filter(option -> !option.startsWith("not "))
            .flatMap(option -> Words.of(option).stream())
            .collect(Collectors.toSet());
    long strange = gained.stream().filter(w -> !options.contains(w) && !style.offers(w)).count();
    // A new word with a capital is a name that the model made up, as "Bahrain" for "bahia".
    if (Words.spans(draft).stream()
        .skip(1)
        .map(span -> span.of(draft))
        .anyMatch(word -> word.matches("\\p{Lu}\\p{Ll}.*") && gained.contains(Words.fold(word)))) {
      return OptionalDouble.empty();
    }
    int dropped = Math.max(0, lost.size() - gained.size());
    // A complaint's own words must go, whether or not the tables know them.
    int most =
        style.reach() == Reach.STANCE ? Math.min(MOST_STRANGE, lost.size() + 1) : lost.size() + 1;
    return strange <= most && dropped <= 1 && lost.size() <= MOST_REWORDED
        ? OptionalDouble.of(PER_LOST_WORD * dropped)
        : OptionalDouble.empty();
  }

  private static boolean keepsNames(String source, List<Site> sites, String draft) {
    for (Span span : Words.spans(source)) {
      String word = span.of(source);
      if (span.start() > 0
          && word.matches("\\p{Lu}\\p{Ll}.*")
          && !StopWords.contains(Words.fold(word))
          && sites.stream().noneMatch(site -> site.span().overlaps(span))
          && !draft.contains(word)) {
        return false;
      }
    }
    return true;
  }

  private boolean agrees(String source, String draft) {
    Commitments before = Commitments.of(source);
    Commitments after = Commitments.of(draft);
    boolean stance =
        style.reach() == Reach.STANCE
            || before.negations() + denials(source) == after.negations() + denials(draft);
    // An opinion brings in its writer, and advice its reader.
    boolean strict = style.reach() != Reach.STANCE;
    return stance
        && before.numbers().equals(after.numbers())
        && (source.contains("?")
            ? draft.contains("?")
            : !draft.contains("?") || SentenceOpening.asks(source))
        && QUOTE.countIn(source) == QUOTE.countIn(draft)
        && OTHERS.stream().allMatch(person -> has(source, person) == has(draft, person))
        && (has(source, WRITER) ? has(draft, WRITER) : !(strict && has(draft, WRITER)))
        && (has(source, READER) == has(draft, READER) || !strict);
  }

  private static long denials(String text) {
    return DENIAL.matcher(text).results().count();
  }

  private static boolean has(String text, Set<String> person) {
    return Words.of(text.replace('\'', ' ')).stream().anyMatch(person::contains);
  }

  private static Set<String> content(String text) {
    return Words.of(text).stream()
        .filter(word -> !StopWords.contains(word))
        .collect(Collectors.toSet());
  }

  /** Returns whether two words are forms of one lemma, or of synonyms in a common sense. */
  private boolean related(String word, String other) {
    if (word.equals(other)) {
      return true;
    }
    for (PartOfSpeech pos : WordNet.CLASSES) {
      Set<String> others = lemmas(other, pos).collect(Collectors.toSet());
      if (!others.isEmpty()
          && lemmas(word, pos)
              .flatMap(lemma -> Stream.concat(Stream.of(lemma), synonyms(lemma, pos)))
              .anyMatch(others::contains)) {
        return true;
      }
    }
    return false;
  }

  private Stream<String> lemmas(String word, PartOfSpeech pos) {
    return morphology.readings(word, pos).stream().map(Morphology.Reading::lemma);
  }

  private Stream<String> synonyms(String lemma, PartOfSpeech pos) {
    return wordNet.senses(lemma, pos).stream()
        .limit(COMMON_SENSES)
        .flatMap(sense -> sense.synonyms().stream());
  }
}
