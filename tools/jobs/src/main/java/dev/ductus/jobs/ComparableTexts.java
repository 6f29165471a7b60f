package dev.ductus.jobs;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import dev.ductus.Document;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.counts.Sample;
import dev.ductus.detectors.style.counts.WordSequence;
import dev.ductus.formats.TextCollection;
import dev.ductus.language.LanguageIdentifier;
import dev.ductus.language.PlainTypography;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Brings texts into one language and one typography, so that their counts can be compared. */
final class ComparableTexts {
  /** A post of a few lines is often taken for a neighbouring language. */
  private static final int WORDS_TO_TRUST = 60;

  private static final int MOST_POOLED = 200;

  /** A text and its words. */
  record Item(TextCollection.Text origin, WordSequence words) {
    Sample whole() {
      return Sample.of(words);
    }
  }

  private final Toolkit kit;
  private final Map<String, Optional<Locale>> identified = new HashMap<>();
  private final Locale language;

  /** Goes by the language that most of these texts are in. */
  ComparableTexts(Toolkit kit, List<TextCollection.Text> texts) {
    this.kit = kit;
    int step = Math.max(1, texts.size() / MOST_POOLED);
    List<String> some = new ArrayList<>();
    for (int i = 0; i < texts.size(); i += step) {
      some.add(texts.get(i).text());
    }
    ImmutableMultiset<Locale> votes =
        some.stream()
            .flatMap(text -> identify(text).stream())
            .collect(ImmutableMultiset.toImmutableMultiset());
    language =
        Multisets.copyHighestCountFirst(votes).stream()
            .findFirst()
            .or(() -> identify(String.join("\n", some)))
            .orElse(Locale.ENGLISH);
  }

  Locale language() {
    return language;
  }

  boolean isEnglish() {
    return language.equals(Locale.ENGLISH);
  }

  /** Returns the texts that have words and are in the language, and warns of the others. */
  List<Item> prepare(
      List<TextCollection.Text> texts, boolean typography, Consumer<String> warnings) {
    List<Item> kept = new ArrayList<>();
    for (TextCollection.Text text : texts) {
      String prose = typography ? text.text() : new PlainTypography(text.text()).text();
      WordSequence words = new WordSequence(prose, language);
      Optional<Locale> other = identify(text.text()).filter(found -> !found.equals(language));
      if (words.size() == 0) {
        warnings.accept(text.name() + ": has no words; left out");
      } else if (other.isPresent() && isForeign(words)) {
        warnings.accept(
            "%s: is not in %s, as most are, but seems to be in %s; left out"
                .formatted(
                    text.name(),
                    LanguageIdentifier.name(language),
                    LanguageIdentifier.name(other.get())));
      } else {
        kept.add(new Item(text, words));
      }
    }
    return kept;
  }

  private boolean isForeign(WordSequence words) {
    return isEnglish()
        ? !kit.analyzer().understands(Document.of(words.text()))
        : words.size() >= WORDS_TO_TRUST;
  }

  private Optional<Locale> identify(String text) {
    return identified.computeIfAbsent(
        text, unused -> LanguageIdentifier.of(kit).identify(Document.of(text)));
  }
}
