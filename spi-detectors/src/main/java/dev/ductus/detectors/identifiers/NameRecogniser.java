package dev.ductus.detectors.identifiers;

import dev.ductus.Operators;
import dev.ductus.detectors.identifiers.Mention.Type;
import dev.ductus.neural.Precision;
import dev.ductus.neural.TokenClassifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds names with a BERT model that was trained on news. */
final class NameRecogniser {
  private static final String MODEL = "dslim/bert-base-NER";
  private static final double LEAST_PROBABILITY = 0.6;

  /** The model's fourth class is mostly nationalities, which identify nobody. */
  private static final Map<String, Type> TYPES =
      Map.of("PER", Type.PERSON, "LOC", Type.PLACE, "ORG", Type.ORGANISATION);

  private NameRecogniser() {}

  /** Returns each word that belongs to a name, in order. */
  static List<Mention> find(Operators kit, String text) {
    List<Mention> found = new ArrayList<>();
    TokenClassifier model = TokenClassifier.load(kit, MODEL, Precision.FULL);
    for (TokenClassifier.Tag tag : model.tag(List.of(text)).get(0)) {
      Type type = TYPES.get(tag.label().replaceFirst("^[BI]-", ""));
      if (type != null && tag.probability() >= LEAST_PROBABILITY) {
        found.add(new Mention(type, tag.span()));
      }
    }
    return found;
  }
}
