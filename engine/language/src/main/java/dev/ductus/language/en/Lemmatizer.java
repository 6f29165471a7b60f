package dev.ductus.language.en;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import opennlp.tools.lemmatizer.LemmatizerME;
import opennlp.tools.lemmatizer.LemmatizerModel;

/** Finds dictionary forms: in WordNet where it knows the word, and by OpenNLP's guess elsewhere. */
final class Lemmatizer {
  private static final int LONGEST_GUESS = 30;
  private static final Map<String, String> SHORT_FORMS =
      Map.of(
          "n't", "not", "'ll", "will", "'ve", "have", "'re", "be", "'m", "be", "ca", "can", "wo",
          "will", "sha", "shall", "ai", "be", "an", "a");

  private record Key(String word, Tagger.Tag tag) {}

  private final WordNet wordNet;
  private final Morphology morphology;
  private final Supplier<LemmatizerME> guesser = Suppliers.memoize(Lemmatizer::loadGuesser);
  private final LoadingCache<Key, String> cache =
      CacheBuilder.newBuilder().maximumSize(50_000).build(CacheLoader.from(this::find));

  Lemmatizer(WordNet wordNet, Morphology morphology) {
    this.wordNet = wordNet;
    this.morphology = morphology;
  }

  String lemma(String token, Tagger.Tag tag) {
    return cache.getUnchecked(new Key(token.toLowerCase(Locale.ROOT), tag));
  }

  private String find(Key key) {
    String word = key.word();
    Form form = key.tag().form();
    PartOfSpeech pos = key.tag().pos() == PartOfSpeech.AUX ? PartOfSpeech.VERB : key.tag().pos();
    if (pos != PartOfSpeech.NOUN && pos != PartOfSpeech.PROPN && SHORT_FORMS.containsKey(word)) {
      return SHORT_FORMS.get(word);
    }
    if (pos == PartOfSpeech.VERB) {
      switch (word) {
        case "am", "are", "is", "was", "were", "'s" -> {
          return "be";
        }
        case "'d" -> {
          return form == Form.BASE ? "would" : "have";
        }
        default -> {}
      }
    }
    if (!WordNet.CLASSES.contains(pos)) {
      return word;
    }
    return morphology.readings(word, pos).stream()
        .max(
            Comparator.<Morphology.Reading, Boolean>comparing(r -> r.form() == form)
                .thenComparingInt(r -> wordNet.uses(r.lemma(), pos)))
        .map(Morphology.Reading::lemma)
        .orElseGet(() -> form == Form.BASE ? word : guess(word, pos));
  }

  private synchronized String guess(String word, PartOfSpeech pos) {
    if (word.length() > LONGEST_GUESS || !word.chars().allMatch(c -> c >= 'a' && c <= 'z')) {
      return word;
    }
    String lemma = guesser.get().lemmatize(new String[] {word}, new String[] {pos.name()})[0];
    return lemma.isEmpty() || lemma.equals("_") ? word : lemma;
  }

  private static LemmatizerME loadGuesser() {
    String name = "/opennlp-en-ud-ewt-lemmas-1.3-2.5.4.bin";
    try (InputStream in = BundledResource.open(Lemmatizer.class, name)) {
      return new LemmatizerME(new LemmatizerModel(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
