package dev.ductus.detectors.identifiers;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Operators;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import dev.ductus.language.Words;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.Collocations;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the turns of phrase that a text shares with its writer's known texts, and that those hold
 * far more often than other people's would. A phrase about something, such as "the night shift",
 * shows the text's topic and not its writer's manner, and is left out.
 */
final class PetPhrases {
  private static final int LONGEST = 9;
  private static final Pattern SPACE = Pattern.compile("-|\\h*+(?:\\R\\h*+)?");
  private static final Set<String> IDIOMATIC =
      BundledResource.words(PetPhrases.class, "idiomatic.txt");

  /** A phrase that ends in one of these is cut short. */
  private static final Set<String> OPEN_ENDS =
      Set.of("a an the my your his her its our their and or but".split(" "));

  /** A clause that opens with one of these, and a noun, is about that noun. */
  private static final Set<String> TOPIC_OPENERS =
      Set.of("a an the my our his her their this these in on at of during after before".split(" "));

  /** What everyone writes in letters and essays, of which the background has few. */
  private static final Pattern STOCK =
      Pattern.compile(
          BundledResource.lines(PetPhrases.class, "stock-phrases.txt").stream()
              .map(line -> line.replace(" ", "\\s+").replace("'", "['’]"))
              .collect(Collectors.joining("|", "(?i)\\b(?:", ")\\b")));

  /** How unlikely the known uses must be by chance, in nats. A text holds thousands of phrases. */
  private static final double LEAST_SURPRISE = 10;

  /** Everyone uses a phrase of this rate a word, such as "I think that". */
  private static final double EVERYDAY = 3e-5;

  /** Words with only spaces or a hyphen between them, which is about a clause. */
  private record Run(List<String> words, List<Span> spans) {}

  /** A place in the known texts. */
  private record Place(int text, List<String> run, int start) {}

  /** A formula is a turn of phrase whatever nouns it has. */
  private record Phrase(List<String> words, double surprise, boolean formula) {}

  private final Operators kit;
  private final Collocations collocations;
  private final List<List<List<String>>> texts;
  private final ListMultimap<List<String>, Place> byFirstPair = ArrayListMultimap.create();

  PetPhrases(Operators kit, List<Document> known) {
    this.kit = kit;
    this.collocations = Collocations.of(kit);
    this.texts = known.stream().map(text -> words(runs(text.text()))).distinct().toList();
    for (int text = 0; text < texts.size(); text++) {
      for (List<String> run : texts.get(text)) {
        for (int i = 0; i + 2 <= run.size(); i++) {
          byFirstPair.put(run.subList(i, i + 2), new Place(text, run, i));
        }
      }
    }
  }

  /** Reports the phrases, the most telling first. None overlaps another. */
  void find(Document document, IdentifierReport report) {
    if (texts.isEmpty()) {
      report.abstain(IdentifierKind.PET_PHRASE, "The profile keeps no samples of text");
      return;
    }
    ListMultimap<Phrase, Span> found = shared(document);
    if (found.isEmpty()) {
      return;
    }
    BitSet taken = cover(document, PetPhrases::isFact);
    STOCK.matcher(document.text()).results().forEach(it -> taken.set(it.start(), it.end()));
    BitSet topical = cover(document, PetPhrases::isTopical);
    List<Phrase> ranked = new ArrayList<>(found.keySet());
    ranked.sort(Comparator.comparingDouble(Phrase::surprise).reversed());
    for (Phrase phrase : ranked) {
      List<Span> places =
          found.get(phrase).stream()
              .filter(at -> !touches(at, taken) && (phrase.formula() || !touches(at, topical)))
              .toList();
      if (!places.isEmpty()) {
        places.forEach(place -> taken.set(place.start(), place.end()));
        String typed = places.get(0).of(document.text()).replaceAll("\\s+", " ");
        report.addWord(
            new Evidence(IdentifierKind.PET_PHRASE.label(), typed, phrase.surprise(), places));
      }
    }
  }

  private ListMultimap<Phrase, Span> shared(Document document) {
    // A text that is among its own known texts shares every phrase with itself.
    int itself = texts.indexOf(words(runs(document.source())));
    Map<List<String>, List<Place>> uses = new HashMap<>();
    Map<List<String>, Optional<Phrase>> judged = new HashMap<>();
    ListMultimap<Phrase, Span> found = LinkedListMultimap.create();
    for (Run run : runs(document.text())) {
      for (int start = 0; start + 2 <= run.words().size(); start++) {
        Cancellation.check();
        List<Place> places = byFirstPair.get(run.words().subList(start, start + 2));
        int last = Math.min(run.words().size(), start + LONGEST);
        for (int end = start + 2; end <= last && !places.isEmpty(); end++) {
          List<String> words = run.words().subList(start, end);
          List<Place> shorter = places;
          List<Place> known = uses.computeIfAbsent(words, key -> narrow(shorter, key, itself));
          Span span = run.spans().get(start).union(run.spans().get(end - 1));
          judged
              .computeIfAbsent(words, key -> judge(key, known))
              .ifPresent(phrase -> found.put(phrase, span));
          places = known;
        }
      }
    }
    return found;
  }

  /** Keeps the places where the phrase's last word follows as well. */
  private static List<Place> narrow(List<Place> places, List<String> words, int barred) {
    int last = words.size() - 1;
    return places.stream()
        .filter(at -> at.text() != barred && at.start() + last < at.run().size())
        .filter(at -> at.run().get(at.start() + last).equals(words.get(last)))
        .toList();
  }

  private Optional<Phrase> judge(List<String> words, List<Place> known) {
    if (known.isEmpty() || OPEN_ENDS.contains(words.get(words.size() - 1))) {
      return Optional.empty();
    }
    boolean opensClauses = known.stream().filter(at -> at.start() == 0).count() >= 2;
    // Two words are a turn of phrase only where they open a clause, as "going forward" does.
    if (words.size() == 2 && !opensClauses) {
      return Optional.empty();
    }
    // Within one of several texts, a phrase is mostly repeated for its subject's sake.
    double sources = (double) known.stream().map(Place::text).distinct().count();
    double uses = texts.size() == 1 ? known.size() : sources + Math.log(known.size() / sources) / 2;
    double usual = usualRate(words);
    double surprise = uses * (Math.log(uses / (byFirstPair.size() * usual)) - 1);
    boolean formula = opensClauses && !TOPIC_OPENERS.contains(words.get(0));
    return usual < EVERYDAY && surprise >= LEAST_SURPRISE
        ? Optional.of(new Phrase(words, surprise, formula))
        : Optional.empty();
  }

  /**
   * A chain of word pairs makes a set phrase too rare, and its rarest pair makes it too common.
   * This is between the two.
   */
  private double usualRate(List<String> words) {
    double rarestPair = Double.MAX_VALUE;
    for (int i = 1; i < words.size(); i++) {
      rarestPair = Math.min(rarestPair, collocations.count(words.get(i - 1) + " " + words.get(i)));
    }
    String phrase = String.join(" ", words);
    double chain = collocations.cohesion(phrase) - collocations.rarity(phrase);
    double once =
        Math.exp(-collocations.rarity(words.get(0))) / (collocations.count(words.get(0)) + 1);
    return Math.sqrt(Math.exp(chain) * (rarestPair + 1) * once);
  }

  /** Covers the tokens that pass the test, and the adjectives just before them. */
  private BitSet cover(Document document, Predicate<Token> test) {
    BitSet covered = new BitSet();
    for (Sentence sentence : kit.analyzer().sentences(document)) {
      boolean inside = false;
      for (Token token : Lists.reverse(sentence.tokens())) {
        inside = test.test(token) || (inside && token.pos() == PartOfSpeech.ADJ);
        if (inside) {
          covered.set(token.span().start(), token.span().end());
        }
      }
    }
    return covered;
  }

  private static boolean isFact(Token token) {
    return (token.pos() == PartOfSpeech.PROPN || token.pos() == PartOfSpeech.NUM)
        && !IDIOMATIC.contains(token.lemma());
  }

  private static boolean isTopical(Token token) {
    return token.pos() == PartOfSpeech.NOUN && !IDIOMATIC.contains(token.lemma());
  }

  private static boolean touches(Span span, BitSet offsets) {
    return !offsets.get(span.start(), span.end()).isEmpty();
  }

  private static List<List<String>> words(List<Run> runs) {
    return runs.stream().map(Run::words).toList();
  }

  private static List<Run> runs(String text) {
    List<Run> runs = new ArrayList<>();
    int gap = -1;
    for (Span word : Words.spans(text)) {
      if (gap < 0 || !SPACE.matcher(text).region(gap, word.start()).matches()) {
        runs.add(new Run(new ArrayList<>(), new ArrayList<>()));
      }
      Run run = runs.get(runs.size() - 1);
      run.words().add(Words.fold(word.of(text)));
      run.spans().add(word);
      gap = word.end();
    }
    return runs;
  }
}
