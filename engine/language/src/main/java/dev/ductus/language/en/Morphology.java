package dev.ductus.language.en;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import dev.ductus.Operators;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Inflects lemmas, and reads inflected words, by rule and by lists of exceptions. */
public final class Morphology {
  private static final Pattern SIBILANT = Pattern.compile(".*(?:s|x|z|ch|sh)");
  private static final Pattern CONSONANT_Y = Pattern.compile(".*[^aeiou]y");
  private static final Pattern SHORT_CLOSED = Pattern.compile("[^aeiouy]*[aeiou][^aeiouwxy]");
  private static final Pattern SHORT_ADJECTIVE =
      Pattern.compile(
          "(?:[^aeiouy]*|qu)[aeiouy]+[^aeiouy]*[ey]?|simple|narrow|quiet|gentle|clever|shallow");
  private static final List<String> ENDINGS = List.of("s", "es", "ed", "ing", "er", "est");

  /**
   * One way to read a word.
   *
   * @param lemma its dictionary form
   * @param form the inflection that gives the word
   */
  public record Reading(String lemma, Form form) {}

  private record Entry(PartOfSpeech pos, String lemma, Form form) {}

  private record Spelling(PartOfSpeech pos, String word) {}

  private record Irregular(
      ImmutableListMultimap<Entry, String> forms, ImmutableListMultimap<String, Entry> readings) {}

  private final WordNet wordNet;
  private final Supplier<Irregular> irregular = Suppliers.memoize(Morphology::readIrregular);

  Morphology(WordNet wordNet) {
    this.wordNet = wordNet;
  }

  /** Returns the toolkit's one instance. */
  public static Morphology of(Operators kit) {
    WordNet wordNet = WordNet.of(kit);
    return kit.shared(Morphology.class, "english", () -> new Morphology(wordNet));
  }

  /**
   * Inflects a lemma of one or more words: a verb's first, or a noun's last. It returns nothing
   * where no one word will do, as for the comparative of "careful" or the past of "be".
   */
  public Optional<String> inflect(String lemma, PartOfSpeech pos, Form form) {
    if (form == Form.BASE) {
      return Optional.of(lemma);
    }
    int first = lemma.indexOf(' ');
    if (first >= 0) {
      int last = lemma.lastIndexOf(' ') + 1;
      return switch (pos) {
        case VERB ->
            inflect(lemma.substring(0, first), pos, form).map(v -> v + lemma.substring(first));
        case NOUN ->
            inflect(lemma.substring(last), pos, form).map(n -> lemma.substring(0, last) + n);
        default -> Optional.empty();
      };
    }
    if (!formsOf(pos).contains(form) || (lemma.equals("be") && form == Form.PAST)) {
      return Optional.empty();
    }
    List<String> listed = irregular.get().forms().get(new Entry(pos, lemma, form));
    return listed.isEmpty() ? byRule(lemma, form) : Optional.of(listed.get(0));
  }

  /** Returns each way in which a lower-case word is a form of a WordNet lemma of this class. */
  public List<Reading> readings(String word, PartOfSpeech pos) {
    Set<Reading> found = new LinkedHashSet<>();
    if (wordNet.contains(word, pos)) {
      found.add(new Reading(word, Form.BASE));
    }
    for (Entry entry : irregular.get().readings().get(word)) {
      if (entry.pos() == pos) {
        found.add(new Reading(entry.lemma(), entry.form()));
      }
    }
    for (String lemma : stems(word)) {
      if (wordNet.contains(lemma, pos)) {
        for (Form form : formsOf(pos)) {
          if (inflect(lemma, pos, form).filter(word::equals).isPresent()
              || (form == Form.PLURAL && word.equals(withS(lemma)))) {
            found.add(new Reading(lemma, form));
          }
        }
      }
    }
    return List.copyOf(found);
  }

  /** Returns whether a lower-case word is a form of any WordNet lemma. */
  public boolean knows(String word) {
    return WordNet.CLASSES.stream().anyMatch(pos -> !readings(word, pos).isEmpty());
  }

  private static List<String> stems(String word) {
    List<String> stems = new ArrayList<>();
    for (String ending : ENDINGS) {
      if (word.endsWith(ending) && word.length() > ending.length() + 1) {
        String stem = word.substring(0, word.length() - ending.length());
        String shorter = stem.substring(0, stem.length() - 1);
        stems.addAll(List.of(stem, stem + "e", shorter, shorter + "y", shorter + "ie"));
      }
    }
    if (word.endsWith("men")) {
      stems.add(word.substring(0, word.length() - 2) + "an");
    }
    return stems;
  }

  private static List<Form> formsOf(PartOfSpeech pos) {
    return switch (pos) {
      case NOUN -> List.of(Form.PLURAL);
      case VERB -> List.of(Form.THIRD_PERSON, Form.PAST, Form.PAST_PARTICIPLE, Form.GERUND);
      case ADJ, ADV -> List.of(Form.COMPARATIVE, Form.SUPERLATIVE);
      default -> List.of();
    };
  }

  private static Optional<String> byRule(String lemma, Form form) {
    String less = lemma.isEmpty() ? "" : lemma.substring(0, lemma.length() - 1);
    return switch (form) {
      case BASE -> Optional.of(lemma);
      case PLURAL ->
          Optional.of(
              lemma.endsWith("man")
                  ? lemma.substring(0, lemma.length() - 2) + "en"
                  : lemma.endsWith("sis")
                      ? lemma.substring(0, lemma.length() - 2) + "es"
                      : withS(lemma));
      case THIRD_PERSON -> Optional.of(lemma.matches(".*[^o]o") ? lemma + "es" : withS(lemma));
      case PAST, PAST_PARTICIPLE -> Optional.of(beforeE(lemma) + "ed");
      case GERUND -> {
        if (lemma.endsWith("ie")) {
          yield Optional.of(lemma.substring(0, lemma.length() - 2) + "ying");
        }
        yield Optional.of((lemma.matches(".+[^eoy]e") ? less : doubled(lemma)) + "ing");
      }
      case COMPARATIVE, SUPERLATIVE ->
          SHORT_ADJECTIVE.matcher(lemma).matches()
              ? Optional.of(beforeE(lemma) + (form == Form.COMPARATIVE ? "er" : "est"))
              : Optional.empty();
    };
  }

  private static String withS(String lemma) {
    if (CONSONANT_Y.matcher(lemma).matches()) {
      return lemma.substring(0, lemma.length() - 1) + "ies";
    }
    return lemma + (SIBILANT.matcher(lemma).matches() ? "es" : "s");
  }

  private static String beforeE(String lemma) {
    if (lemma.endsWith("e")) {
      return lemma.substring(0, lemma.length() - 1);
    }
    return CONSONANT_Y.matcher(lemma).matches()
        ? lemma.substring(0, lemma.length() - 1) + "i"
        : doubled(lemma);
  }

  private static String doubled(String lemma) {
    return SHORT_CLOSED.matcher(lemma).matches() ? lemma + lemma.charAt(lemma.length() - 1) : lemma;
  }

  /** Our own list says which form is which. WordNet's lists do not, but their endings mostly do. */
  private static Irregular readIrregular() {
    ImmutableListMultimap.Builder<Entry, String> forms = ImmutableListMultimap.builder();
    ImmutableListMultimap.Builder<String, Entry> readings = ImmutableListMultimap.builder();
    Set<Spelling> listed = new LinkedHashSet<>();
    for (String line : BundledResource.lines(Morphology.class, "irregular.txt")) {
      List<String> fields = Splitter.on(' ').splitToList(line);
      PartOfSpeech pos = PartOfSpeech.valueOf(fields.get(0));
      List<Form> columns =
          pos == PartOfSpeech.VERB
              ? List.of(Form.PAST, Form.PAST_PARTICIPLE, Form.THIRD_PERSON, Form.GERUND)
              : formsOf(pos);
      for (int i = 2; i < fields.size(); i++) {
        for (String word : Splitter.on('/').split(fields.get(i))) {
          Entry entry = new Entry(pos, fields.get(1), columns.get(i - 2));
          forms.put(entry, word);
          readings.put(word, entry);
          listed.add(new Spelling(pos, word));
        }
      }
    }
    Map<PartOfSpeech, String> files =
        Map.of(PartOfSpeech.NOUN, "noun", PartOfSpeech.VERB, "verb", PartOfSpeech.ADJ, "adj");
    for (PartOfSpeech pos : List.of(PartOfSpeech.NOUN, PartOfSpeech.VERB, PartOfSpeech.ADJ)) {
      for (String line :
          BundledResource.lines(Morphology.class, WordNet.FILES + files.get(pos) + ".exc")) {
        List<String> fields = Splitter.on(' ').splitToList(line);
        String word = fields.get(0);
        String lemma = fields.get(1);
        if (!word.equals(lemma) && !listed.contains(new Spelling(pos, word))) {
          for (Form form : formsByEnding(word, pos)) {
            readings.put(word, new Entry(pos, lemma, form));
            if (isUsual(word, lemma, pos)) {
              forms.put(new Entry(pos, lemma, form), word);
            }
          }
        }
      }
    }
    return new Irregular(forms.build(), readings.build());
  }

  private static List<Form> formsByEnding(String word, PartOfSpeech pos) {
    if (pos == PartOfSpeech.NOUN) {
      return List.of(Form.PLURAL);
    }
    if (pos == PartOfSpeech.ADJ) {
      return List.of(word.endsWith("st") ? Form.SUPERLATIVE : Form.COMPARATIVE);
    }
    if (word.endsWith("ing")) {
      return List.of(Form.GERUND);
    }
    return word.endsWith("s")
        ? List.of(Form.THIRD_PERSON)
        : List.of(Form.PAST, Form.PAST_PARTICIPLE);
  }

  /** WordNet also lists learned and archaic forms, such as "camerae" and "wrought" for "work". */
  private static boolean isUsual(String word, String lemma, PartOfSpeech pos) {
    return switch (pos) {
      case NOUN -> word.endsWith("ves") || word.endsWith("oes");
      case VERB ->
          word.startsWith(lemma)
              && word.matches(".*(?:([^s])\\1|ck)(?:ed|ing)")
              && (!lemma.endsWith("l")
                  || lemma.matches(".*(?:pel|trol|xcel|rebel|nnul|xtol|til|fil)"));
      default -> true;
    };
  }
}
