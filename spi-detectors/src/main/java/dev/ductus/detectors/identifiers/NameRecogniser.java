package dev.ductus.detectors.identifiers;

import dev.ductus.Operators;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import dev.ductus.models.Model;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.models.Precision;
import dev.ductus.models.TokenClassifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds names with a BERT model that was trained on news. */
final class NameRecogniser {
  private static final String MODEL = "dslim/bert-base-NER";
  private static final double LEAST_PROBABILITY = 0.6;

  /** The model's fourth class is mostly nationalities, which identify nobody. */
  private static final Map<String, MentionType> TYPES =
      Map.of("PER", MentionType.PERSON, "LOC", MentionType.PLACE, "ORG", MentionType.ORGANISATION);

  private NameRecogniser() {}

  /** Returns each word that belongs to a name, in order, or none on the classic path. */
  static NeuralAttempt<List<Mention>> attempt(Operators kit, String text) {
    return NeuralAttempt.of(
        kit.settings(),
        "identifiers",
        "Names were sought by the classic path",
        () -> text.isBlank() ? List.of() : find(kit, text),
        List::of);
  }

  private static List<Mention> find(Operators kit, String text) {
    List<Mention> found = new ArrayList<>();
    TokenClassifier model = Model.load(kit, MODEL).tokenClassifier(Precision.FULL);
    for (TokenClassifier.Tag tag : model.tag(List.of(text)).get(0)) {
      MentionType type = TYPES.get(tag.label().replaceFirst("^[BI]-", ""));
      if (type != null && tag.probability() >= LEAST_PROBABILITY) {
        found.add(new Mention(type, tag.span()));
      }
    }
    return found;
  }
}
