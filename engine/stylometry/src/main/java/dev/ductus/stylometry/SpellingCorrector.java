package dev.ductus.stylometry;

import dev.ductus.Operators;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.SpellingConverter;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Tells a misspelling from a word that the dictionary lacks.
 *
 * <p>Any common word one keystroke away makes an unknown word suspect. Far more is needed to change
 * it, since a term of the writer's trade is often one keystroke from a common word too.
 */
public final class SpellingCorrector {
  private static final Pattern WORD = Pattern.compile("[a-z]{4,30}");
  private static final Pattern PREFIX =
      Pattern.compile("un|re|de|in|co|up|bi|pre|non|mis|dis|sub|out|anti|over|under|inter|e");
  private static final Pattern SUFFIX =
      Pattern.compile("s|e?d|ing|e?rs?|ors?|ees?|able|ly|y|ish|ness|less|al|is[mt]s?|ive");

  /** Shorter words lie too close together for a wrong vowel or a lost letter to be evident. */
  private static final int LONG = 7;

  /** How often a correction must have stood in the corpus, and how far ahead of any other. */
  private static final double COMMON = 15;

  private static final double LEAD = 8;

  /** A way in which people misspell, as what undoes it in a word of at least this length. */
  private record Slip(int length, Pattern wrong, List<String> right) {
    Slip(int length, String wrong, String... right) {
      this(length, Pattern.compile(wrong), List.of(right));
    }

    void undo(String word, Set<String> found) {
      for (int at = 1; word.length() >= length && at < word.length(); at++) {
        var match = wrong.matcher(word).useTransparentBounds(true).region(at, word.length());
        if (match.lookingAt()) {
          for (String text : right) {
            found.add(
                word.substring(0, at)
                    + text.replace("$", match.group())
                    + word.substring(match.end()));
          }
        }
      }
    }
  }

  /** These leave the sound as it is, so they are errors even in a word that looks well formed. */
  private static final List<Slip> SILENT =
      List.of(
          new Slip(5, "[cdfglmnprst]", "$$"),
          new Slip(6, "([cdfglmnprst])(?=\\1)", ""),
          new Slip(6, "e(?=ly$|ments?$|ing$)", ""),
          new Slip(LONG, "(?=ly$|ments?$)", "e", "al"),
          new Slip(5, "ie", "ei"),
          new Slip(5, "ei", "ie"));

  private static final List<Slip> UNSTRESSED =
      List.of(
          new Slip(LONG, "[aeiou](?=..)", "a", "e", "i", "o", "u", ""),
          new Slip(LONG, "[cs](?=[eiy])", "c", "s", "sc"),
          new Slip(LONG, "(?=..)", "a", "c", "d", "e", "g", "h", "i", "n", "o", "r", "t", "u"));

  private final WordNet wordNet;
  private final Morphology morphology;
  private final Collocations collocations;
  private final Set<String> spared = BundledResource.words(SpellingCorrector.class, "spared.txt");

  private SpellingCorrector(Operators kit) {
    this.wordNet = WordNet.of(kit);
    this.morphology = Morphology.of(kit);
    this.collocations = Collocations.of(kit);
  }

  /** Returns the toolkit's one instance. */
  public static SpellingCorrector of(Operators kit) {
    return kit.shared(SpellingCorrector.class, "english", () -> new SpellingCorrector(kit));
  }

  /** Returns what a folded word most likely stands for, if it seems misspelt. */
  public Optional<String> guess(String word) {
    return candidates(word).stream()
        .filter(
            other -> isEvident(word, other) || (isFarCommoner(other, word) && !isWellFormed(word)))
        .max(Comparator.comparingDouble(collocations::count));
  }

  /**
   * Returns the right spelling of a folded word, if there is no doubt of it: the error is of a
   * usual kind, the right word is common and no name, and no other comes close in this place.
   *
   * @param previous the word or mark before it
   * @param next the word or mark after it
   */
  public Optional<String> correction(String previous, String word, String next) {
    ToDoubleFunction<String> likelihood =
        other ->
            collocations.count(other)
                * Math.exp(
                    collocations.affinity(previous, other) + collocations.affinity(other, next));
    List<String> ranked =
        candidates(word).stream()
            .sorted(Comparator.comparingDouble(likelihood).reversed())
            .toList();
    if (ranked.isEmpty()) {
      return Optional.empty();
    }
    String best = ranked.get(0);
    boolean leads =
        ranked.size() == 1
            || likelihood.applyAsDouble(best) >= LEAD * likelihood.applyAsDouble(ranked.get(1));
    boolean fits =
        collocations.count(previous + " " + best) + collocations.count(best + " " + next) > 0;
    boolean certain =
        leads
            && collocations.count(best) >= COMMON
            && (isEvident(word, best)
                || (fits && isFarCommoner(best, word) && isUsualError(word, best)));
    return certain && !isName(best) ? Optional.of(best) : Optional.empty();
  }

  /** Such errors, as "occured", are common enough to rival the right word in any corpus. */
  private boolean isEvident(String word, String right) {
    return word.length() >= LONG
        && collocations.count(right) > collocations.count(word)
        && undo(SILENT, word).stream()
            .anyMatch(once -> once.equals(right) || undo(SILENT, once).contains(right));
  }

  private boolean isFarCommoner(String other, String word) {
    return collocations.count(other) >= 4 * (collocations.count(word) + 3);
  }

  private boolean isUsualError(String word, String right) {
    return undo(SILENT, word).contains(right)
        || (!isWellFormed(word)
            && (undo(UNSTRESSED, word).contains(right)
                || twoSlips(word).contains(right)
                || (word.length() > 5 && transpositions(word).contains(right))));
  }

  /**
   * WordNet gives no senses in lower case for a noun that always has a capital. "Weird" is one, but
   * is never met as a noun.
   */
  private boolean isName(String word) {
    return wordNet.contains(word, PartOfSpeech.NOUN)
        && wordNet.senses(word, PartOfSpeech.NOUN).isEmpty()
        && (wordNet.uses(word, PartOfSpeech.NOUN) > 0
            || WordNet.CLASSES.stream().allMatch(pos -> wordNet.senses(word, pos).isEmpty()));
  }

  /** Returns the real words that an unknown one may stand for. */
  private List<String> candidates(String word) {
    if (!WORD.matcher(word).matches() || isWord(word) || isRegional(word)) {
      return List.of();
    }
    Set<String> near = new TreeSet<>(transpositions(word));
    near.addAll(undo(SILENT, word));
    near.addAll(twoSlips(word));
    for (int i = 0; i <= word.length(); i++) {
      String head = word.substring(0, i);
      String tail = word.substring(Math.min(word.length(), i + 1));
      near.add(head + tail);
      for (char letter = 'a'; letter <= 'z'; letter++) {
        near.add(head + letter + tail);
        near.add(head + letter + word.substring(i));
      }
    }
    return near.stream().filter(other -> collocations.count(other) > 0 && isWord(other)).toList();
  }

  private static Set<String> undo(List<Slip> slips, String word) {
    Set<String> found = new HashSet<>();
    slips.forEach(slip -> slip.undo(word, found));
    return found;
  }

  /** As in "tommorow" and "definatly". */
  private static Set<String> twoSlips(String word) {
    Set<String> found = new HashSet<>();
    if (word.length() > LONG) {
      for (String once : undo(SILENT, word)) {
        found.addAll(undo(SILENT, once));
        UNSTRESSED.get(0).undo(once, found);
      }
    }
    return found;
  }

  private static List<String> transpositions(String word) {
    List<String> found = new ArrayList<>();
    for (int i = 1; i < word.length(); i++) {
      found.add(
          word.substring(0, i - 1) + word.charAt(i) + word.charAt(i - 1) + word.substring(i + 1));
    }
    return found;
  }

  private boolean isWord(String word) {
    return StopWords.contains(word) || spared.contains(word) || morphology.knows(word);
  }

  private boolean isRegional(String word) {
    return isWord(SpellingConverter.TO_AMERICAN.convert(word))
        || isWord(SpellingConverter.TO_BRITISH.convert(word));
  }

  /** Whether it is made of known parts, as "unshift", "actioned" and "barcode" are. */
  private boolean isWellFormed(String word) {
    for (int cut = 1; cut < word.length(); cut++) {
      String head = word.substring(0, cut);
      String tail = word.substring(cut);
      if (SUFFIX.matcher(tail).matches()
          ? isStem(head)
          : isStem(tail) && (PREFIX.matcher(head).matches() || isStem(head))) {
        return true;
      }
    }
    return false;
  }

  private boolean isStem(String part) {
    return part.length() > 3 && collocations.count(part) > 0 && isWord(part);
  }
}
