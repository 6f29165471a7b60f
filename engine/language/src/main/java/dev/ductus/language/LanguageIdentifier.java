package dev.ductus.language;

import com.google.common.base.Suppliers;
import dev.ductus.Document;
import dev.ductus.Operators;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import opennlp.tools.langdetect.Language;
import opennlp.tools.langdetect.LanguageDetectorME;
import opennlp.tools.langdetect.LanguageDetectorModel;

/**
 * Names a text's language, with OpenNLP's model of about a hundred. Plain English is known by its
 * stop words, so the model loads only for other text. Thread-safe.
 */
public final class LanguageIdentifier {
  /** The model's guess at a phrase is little better than chance. */
  private static final int FEWEST_WORDS = 12;

  private static final int SHORT_TEXT = 300;
  private static final int EXCERPTS = 20;
  private static final int EXCERPT_LENGTH = 200;

  /** No other language has so large a share of English's stop words. */
  private static final double PLAINLY_ENGLISH = 0.3;

  private static final Predicate<String> ENGLISH_STOP_WORD = SnowballStopWords.of("english");

  /** Varieties that the model confuses count as one, or a writer would seem to change language. */
  private static final Map<String, String> MACROLANGUAGES =
      Map.of(
          "cmn", "zh", "nan", "zh", "pes", "fa", "lvs", "lv", "ekk", "et", "nob", "no", "nno", "no",
          "bos", "hr", "msa", "id", "min", "id");

  private final Supplier<LanguageDetectorModel> model = Suppliers.memoize(LanguageIdentifier::load);
  private final Function<String, Optional<Locale>> detected = this::detect;

  private LanguageIdentifier() {}

  /** Returns the toolkit's one copy. */
  public static LanguageIdentifier of(Operators kit) {
    return kit.shared(LanguageIdentifier.class, "opennlp", LanguageIdentifier::new);
  }

  /**
   * Returns the language that the host declared, or else the one that most of the text is in,
   * without a region. It is empty if the text is too short to tell.
   */
  public Optional<Locale> identify(Document document) {
    return document
        .language()
        .map(declared -> Locale.forLanguageTag(declared.getLanguage()))
        .or(() -> document.view(detected));
  }

  /** Returns the language that most of these texts' characters are in, if any can be told. */
  public Optional<Locale> identify(List<Document> documents) {
    Map<Locale, Integer> lengths = new LinkedHashMap<>();
    Function<Document, Optional<Locale>> languages = among(documents);
    for (Document document : documents) {
      languages
          .apply(document)
          .ifPresent(in -> lengths.merge(in, document.text().length(), Integer::sum));
    }
    return lengths.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }

  /** Returns those of one writer's texts that are in a language, or too short to tell. */
  public List<Document> only(Locale language, List<Document> documents) {
    Function<Document, Optional<Locale>> languages = among(documents);
    return documents.stream()
        .filter(text -> languages.apply(text).orElse(language).equals(language))
        .toList();
  }

  /** Short texts are easily mistaken, so they are identified together. */
  private Function<Document, Optional<Locale>> among(List<Document> documents) {
    Predicate<Document> isShort =
        text -> text.language().isEmpty() && text.text().length() < SHORT_TEXT;
    Document joined =
        Document.of(
            documents.stream()
                .filter(isShort)
                .map(Document::text)
                .collect(Collectors.joining("\n")));
    return text -> identify(isShort.test(text) ? joined : text);
  }

  /**
   * Returns how many times likelier a text is in its likeliest language than in English. It says a
   * little even of a phrase.
   */
  public double oddsAgainstEnglish(String text) {
    Language[] ranked = new LanguageDetectorME(model.get()).predictLanguages(text);
    return ranked[0].getConfidence()
        / Arrays.stream(ranked)
            .filter(language -> language.getLang().equals("eng"))
            .findFirst()
            .orElseThrow()
            .getConfidence();
  }

  /** Returns a language's name in English, for a message. */
  public static String name(Locale language) {
    return language.getDisplayLanguage(Locale.ENGLISH);
  }

  private Optional<Locale> detect(String text) {
    String sample = Excerpts.of(text, EXCERPTS, EXCERPT_LENGTH);
    List<String> words =
        Words.of(sample, Locale.ROOT).stream()
            .filter(word -> !word.isEmpty() && Character.isLetter(word.codePointAt(0)))
            .toList();
    if (words.size() < FEWEST_WORDS) {
      return Optional.empty();
    }
    if (words.stream().filter(ENGLISH_STOP_WORD).count() >= PLAINLY_ENGLISH * words.size()) {
      return Optional.of(Locale.ENGLISH);
    }
    Language best = new LanguageDetectorME(model.get()).predictLanguage(String.join(" ", words));
    return Optional.of(locale(best.getLang()));
  }

  /** The model's codes have three letters, and a locale's have two where they can. */
  private static Locale locale(String code) {
    return Arrays.stream(Locale.getISOLanguages())
        .map(Locale::forLanguageTag)
        .filter(known -> !MACROLANGUAGES.containsKey(code) && known.getISO3Language().equals(code))
        .findFirst()
        .orElseGet(() -> Locale.forLanguageTag(MACROLANGUAGES.getOrDefault(code, code)));
  }

  private static LanguageDetectorModel load() {
    try (InputStream in = BundledResource.open(LanguageIdentifier.class, "/langdetect-183.bin")) {
      return new LanguageDetectorModel(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
