package dev.ductus.training.tone;

import dev.ductus.language.en.tone.AbuseCategory;
import dev.ductus.language.en.tone.AbuseLexicon.Reading;
import java.util.Map;

/**
 * A sentence for {@code toxicity} to learn from.
 *
 * @param reading what the lexicon makes of it
 * @param toxic whether it is abuse of any kind
 * @param categories how far each applies, from 0 to 1; an absent one does not
 */
public record ToxicityExample(
    Reading reading, boolean toxic, Map<AbuseCategory, Float> categories) {
  static ToxicityExample harmless(Reading reading) {
    return new ToxicityExample(reading, false, Map.of());
  }

  float share(AbuseCategory category) {
    return categories.getOrDefault(category, 0f);
  }
}
