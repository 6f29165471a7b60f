package dev.ductus.language.en;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the second tagger sees of a token: its context, OpenNLP's tags and WordNet's readings. */
final class TagFeatures {
  private static final Set<String> HELPERS =
      Set.of(
          ("am is are was were be been being 'm 're 's has have had having 've 'd get got to do"
                  + " does did can could will would shall should may might must 'll ca wo let")
              .split(" "));

  /** What a word can be, and what it most often is. */
  private record Readings(
      List<String> possible,
      String summary,
      String commonest,
      SetMultimap<PartOfSpeech, Form> forms) {}

  private final Morphology morphology;
  private final WordNet wordNet;
  private final LoadingCache<String, Readings> readings =
      CacheBuilder.newBuilder().maximumSize(50_000).build(CacheLoader.from(this::read));

  TagFeatures(WordNet wordNet, Morphology morphology) {
    this.wordNet = wordNet;
    this.morphology = morphology;
  }

  private Readings read(String word) {
    List<String> possible = new ArrayList<>();
    StringBuilder summary = new StringBuilder();
    String commonest = "none";
    int most = -1;
    SetMultimap<PartOfSpeech, Form> forms = HashMultimap.create(2, 2);
    for (PartOfSpeech pos : WordNet.CLASSES) {
      for (Morphology.Reading reading : morphology.readings(word, pos)) {
        String name = pos + (reading.form() == Form.BASE ? "" : "." + reading.form());
        int uses = wordNet.uses(reading.lemma(), pos);
        possible.add(name + (uses == 0 ? "0" : uses < 8 ? "1" : "2"));
        summary.append(name);
        forms.put(pos, reading.form());
        if (uses > most) {
          most = uses;
          commonest = name;
        }
      }
    }
    return new Readings(possible, summary.toString(), commonest, forms);
  }

  /** One sentence, ready to be asked about each token in turn. */
  final class InSentence {
    private final List<String> tokens;
    private final List<String> words;
    private final List<String> first;
    private final List<Readings> known;

    InSentence(List<String> tokens, List<String> first) {
      this.tokens = tokens;
      this.words = tokens.stream().map(token -> token.toLowerCase(Locale.ROOT)).toList();
      this.first = first;
      this.known = words.stream().map(readings::getUnchecked).toList();
    }

    /** {@code decided} holds the final tags of at least the tokens before {@code i}. */
    String[] at(int i, List<String> decided) {
      String word = words.get(i);
      String tag = first.get(i);
      String previous = get(decided, i - 1);
      Readings own = known.get(i);
      String next = i + 1 < known.size() ? known.get(i + 1).commonest() : "$";
      String shape = shape(tokens.get(i)) + (i == 0 || get(words, i - 1).equals("\"") ? "^" : "");
      List<String> features = new ArrayList<>(32);
      features.add("w=" + word);
      features.add("t=" + tag);
      features.add("tc=" + tag + own.commonest());
      features.add("tr=" + tag + own.summary());
      features.add("ts=" + tag + shape);
      features.add("sc=" + shape + (own.possible().isEmpty() ? "?" : "!"));
      features.add("x2=" + tag + word.substring(Math.max(0, word.length() - 2)));
      features.add("x3=" + word.substring(Math.max(0, word.length() - 3)));
      features.add("p=" + previous);
      features.add("pp=" + get(decided, i - 2) + previous);
      features.add("pt=" + previous + tag);
      features.add("pr=" + previous + own.summary());
      features.add("pw=" + get(words, i - 1));
      features.add("nw=" + get(words, i + 1));
      features.add("nt=" + tag + get(first, i + 1));
      features.add("nn=" + get(first, i + 1) + get(first, i + 2));
      features.add("nr=" + own.commonest() + get(first, i + 1));
      features.add("wn=" + word + "/" + get(first, i + 1));
      features.add(
          "wc=" + (StopWords.contains(word) || HELPERS.contains(word) ? word : tag) + next);
      features.add("h=" + helper(i, decided) + tag);
      features.add("v=" + lastVerb(i, decided) + previous.startsWith("CCONJ") + tag);
      own.possible().forEach(reading -> features.add("r=" + reading));
      return features.toArray(String[]::new);
    }

    /** Refuses an inflection that the word's spelling rules out, such as a past tense in "-s". */
    boolean allows(int i, Tagger.Tag tag) {
      Set<Form> forms = known.get(i).forms().get(tag.pos());
      return forms.isEmpty()
          || forms.contains(tag.form())
          || StopWords.contains(words.get(i))
          || words.get(i).equals("less");
    }

    /** The auxiliary before the token, past adverbs, "not" and an inverted pronoun. */
    private String helper(int i, List<String> decided) {
      for (int k = i - 1; k >= Math.max(0, i - 4); k--) {
        if (HELPERS.contains(words.get(k))) {
          return words.get(k);
        }
        String tag = decided.get(k);
        if (!tag.startsWith("ADV") && !tag.startsWith("PART") && !tag.startsWith("PRON")) {
          break;
        }
      }
      return "";
    }

    private String lastVerb(int i, List<String> decided) {
      for (int k = i - 1; k >= Math.max(0, i - 12); k--) {
        String tag = decided.get(k);
        if (tag.startsWith("VERB") || tag.startsWith("AUX") || tag.startsWith("SCONJ")) {
          return tag;
        }
      }
      return "";
    }
  }

  private static String get(List<String> list, int i) {
    return i < 0 ? "^" : i < list.size() ? list.get(i) : "$";
  }

  private static String shape(String token) {
    int c = token.codePointAt(0);
    if (Character.isUpperCase(c)) {
      return token.equals(token.toUpperCase(Locale.ROOT)) ? "XX" : "Xx";
    }
    return Character.isLetter(c) ? "x" : Character.isDigit(c) ? "9" : ".";
  }
}
