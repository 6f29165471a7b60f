package dev.ductus.language.en;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.ductus.Operators;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import dev.ductus.language.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Verb;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/**
 * WordNet 3.1 by exact lemma. It never guesses at a word's parts or endings, so any look-up returns
 * at once. Lemmas are in lower case, with spaces between their words. It is thread-safe.
 */
public final class WordNet {
  /** The word classes that WordNet covers. */
  public static final List<PartOfSpeech> CLASSES =
      List.of(PartOfSpeech.NOUN, PartOfSpeech.VERB, PartOfSpeech.ADJ, PartOfSpeech.ADV);

  static final String FILES = "/net/sf/extjwnl/data/wordnet/wn31/";

  private static final List<String> NEGATIVE_PREFIXES =
      List.of("un", "in", "im", "ir", "il", "dis", "non", "anti", "mis");

  /** Usage domains that mark a sense as obscene, disparaging or a slur. */
  private static final Set<String> OFFENSIVE_USAGE =
      Set.of("obscenity", "disparagement", "ethnic slur", "derogation");

  /**
   * One meaning of a lemma.
   *
   * @param synset identifies the meaning among those of its word class
   * @param uses how often the lemma had this meaning in WordNet's tagged corpus
   * @param synonyms the other lemmas that have it, less names and offensive words
   * @param antonyms the lemmas of the opposite meaning, direct or through a similar adjective
   * @param frames for a verb, the numbers of the sentence frames that it takes
   */
  public record Sense(
      long synset, int uses, List<String> synonyms, Set<String> antonyms, Set<Integer> frames) {}

  private record Key(String lemma, PartOfSpeech pos) {}

  private record Index(Map<PartOfSpeech, Map<String, Integer>> uses, Set<String> pairs) {}

  private final Supplier<Dictionary> dictionary = Suppliers.memoize(WordNet::open);
  private final Supplier<Index> index = Suppliers.memoize(WordNet::readIndex);
  private final Set<String> offensive = BundledResource.words(WordNet.class, "offensive.txt");
  private final SetMultimap<String, String> opposites = readOpposites();
  private final LoadingCache<Key, List<Sense>> senses =
      CacheBuilder.newBuilder().maximumSize(30_000).build(CacheLoader.from(this::lookUp));

  WordNet() {}

  /** Returns the toolkit's one instance, which loads on first use. */
  public static WordNet of(Operators kit) {
    return kit.shared(WordNet.class, "3.1", WordNet::new);
  }

  /** Returns whether WordNet has this one-word lemma in this class. */
  public boolean contains(String lemma, PartOfSpeech pos) {
    return index.get().uses().getOrDefault(pos, Map.of()).containsKey(lemma);
  }

  /** Returns how often a one-word lemma stood in WordNet's tagged corpus, in this class. */
  public int uses(String lemma, PartOfSpeech pos) {
    return index.get().uses().getOrDefault(pos, Map.of()).getOrDefault(lemma, 0);
  }

  /** Returns whether two words make one lemma, as "high school" does. */
  public boolean isPhrase(String first, String second) {
    return index.get().pairs().contains(first + "_" + second);
  }

  /** Returns the one-word lemmas of a class, sorted. */
  public List<String> lemmas(PartOfSpeech pos) {
    return index.get().uses().getOrDefault(pos, Map.of()).keySet().stream().sorted().toList();
  }

  /** Returns a lemma's meanings, commonest first. Offensive meanings have no synonyms. */
  public List<Sense> senses(String lemma, PartOfSpeech pos) {
    return CLASSES.contains(pos) ? senses.getUnchecked(new Key(lemma, pos)) : List.of();
  }

  /**
   * Returns whether two lemmas are opposites in any sense and class: directly, or because one is
   * the opposite of a synonym of the other, or is the other with a negative prefix or suffix.
   */
  public boolean areOpposed(String first, String second) {
    return opposes(first, second) || opposes(second, first);
  }

  private boolean opposes(String first, String second) {
    if (opposites.containsEntry(first, second)
        || NEGATIVE_PREFIXES.stream().anyMatch(prefix -> second.equals(prefix + first))
        || (second.endsWith("less") && first.equals(second.replace("less", "ful")))) {
      return true;
    }
    for (PartOfSpeech pos : CLASSES) {
      for (Sense sense : contains(first, pos) ? senses(first, pos) : List.<Sense>of()) {
        if (sense.antonyms().contains(second)
            || senses(second, pos).stream()
                .limit(2)
                .anyMatch(other -> !Collections.disjoint(sense.antonyms(), other.synonyms()))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns whether a word, or a word of a phrase, can give offence in any of its uses. */
  public boolean isOffensive(String lemma) {
    return Splitter.onPattern("[ -]").splitToStream(lemma).anyMatch(offensive::contains);
  }

  private synchronized List<Sense> lookUp(Key key) {
    try {
      IndexWord entry = dictionary.get().getIndexWord(convert(key.pos()), key.lemma());
      List<Sense> found = new ArrayList<>();
      for (Synset synset : entry == null ? List.<Synset>of() : entry.getSenses()) {
        for (Word word : synset.getWords()) {
          if (word.getLemma().equals(key.lemma())) {
            found.add(sense(word, synset));
          }
        }
      }
      return List.copyOf(found);
    } catch (JWNLException e) {
      throw new IllegalStateException("WordNet's data is damaged", e);
    }
  }

  private Sense sense(Word word, Synset synset) throws JWNLException {
    // The fellows of an obscene word are its euphemisms, unless they make up a respectable sense.
    boolean polite = lemmas(synset).stream().filter(this::isOffensive).count() < 2;
    Set<String> antonyms = antonyms(synset);
    for (Pointer pointer : synset.getPointers()) {
      if (pointer.getType() == PointerType.USAGE) {
        polite &= lemmas(pointer.getTargetSynset()).stream().noneMatch(OFFENSIVE_USAGE::contains);
      } else if (pointer.getType() == PointerType.SIMILAR_TO && synset.isAdjectiveCluster()) {
        antonyms.addAll(antonyms(pointer.getTargetSynset()));
      }
    }
    List<String> synonyms =
        lemmas(synset).stream()
            .filter(lemma -> !lemma.equals(word.getLemma()) && lemma.equals(Words.fold(lemma)))
            .filter(lemma -> !isOffensive(lemma))
            .toList();
    Set<Integer> frames = new HashSet<>();
    if (word instanceof Verb verb) {
      verb.getVerbFrameFlags().stream().forEach(frames::add);
      synset.getVerbFrameFlags().stream().forEach(frames::add);
    }
    return new Sense(
        synset.getOffset(),
        word.getUseCount(),
        polite ? synonyms : List.of(),
        Set.copyOf(antonyms),
        Set.copyOf(frames));
  }

  private static Set<String> antonyms(Synset synset) throws JWNLException {
    Set<String> antonyms = new HashSet<>();
    for (Pointer pointer : synset.getPointers(PointerType.ANTONYM)) {
      Synset opposite = pointer.getTargetSynset();
      antonyms.addAll(lemmas(opposite));
      for (Pointer similar : opposite.getPointers(PointerType.SIMILAR_TO)) {
        antonyms.addAll(lemmas(similar.getTargetSynset()));
      }
    }
    return antonyms;
  }

  private static List<String> lemmas(Synset synset) {
    return synset.getWords().stream().map(Word::getLemma).toList();
  }

  private static POS convert(PartOfSpeech pos) {
    return switch (pos) {
      case NOUN -> POS.NOUN;
      case VERB -> POS.VERB;
      case ADJ -> POS.ADJECTIVE;
      default -> POS.ADVERB;
    };
  }

  private static SetMultimap<String, String> readOpposites() {
    SetMultimap<String, String> pairs = HashMultimap.create();
    Splitter words = Splitter.on(' ').omitEmptyStrings();
    for (String line : BundledResource.lines(WordNet.class, "opposites.txt")) {
      int bar = line.indexOf('|');
      for (String word : words.split(line.substring(0, bar))) {
        pairs.putAll(word, words.split(line.substring(bar + 1)));
      }
    }
    return pairs;
  }

  private static Dictionary open() {
    try {
      return Dictionary.getInstance(
          BundledResource.open(WordNet.class, FILES + "res_properties.xml"));
    } catch (JWNLException e) {
      throw new IllegalStateException("WordNet did not load", e);
    }
  }

  /** The tagger asks about every word, and extJWNL searches a file for each question. */
  private static Index readIndex() {
    Set<String> pairs = new HashSet<>();
    Map<PartOfSpeech, Map<String, Integer>> index =
        CLASSES.stream().collect(Collectors.toMap(pos -> pos, pos -> new HashMap<>()));
    for (String line : BundledResource.lines(WordNet.class, FILES + "index.sense")) {
      int percent = line.indexOf('%');
      if (line.lastIndexOf('_', percent) < 0) {
        PartOfSpeech pos =
            switch (line.charAt(percent + 1)) {
              case '1' -> PartOfSpeech.NOUN;
              case '2' -> PartOfSpeech.VERB;
              case '4' -> PartOfSpeech.ADV;
              default -> PartOfSpeech.ADJ;
            };
        int uses = Integer.parseInt(line, line.lastIndexOf(' ') + 1, line.length(), 10);
        index
            .computeIfAbsent(pos, unused -> new HashMap<>())
            .merge(line.substring(0, percent), uses, Integer::sum);
      } else {
        pairs.add(line.substring(0, percent));
      }
    }
    return new Index(index, pairs);
  }
}
