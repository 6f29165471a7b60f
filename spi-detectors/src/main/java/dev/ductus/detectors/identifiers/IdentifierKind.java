package dev.ductus.detectors.identifiers;

import dev.ductus.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The labels of the detector's scores and evidence. */
enum IdentifierKind {
  WRITER,
  SIGN_OFF,
  NAME,
  CONTACT,
  ACCOUNT,
  NETWORK,
  ADDRESS,
  LINK_PARAMETER,
  SELF_DESCRIPTION,
  LOOK_ALIKE,
  MISSPELLING,
  PET_PHRASE,
  TOPIC_WORD,
  HABIT;

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static List<String> labels() {
    return Arrays.stream(values()).map(IdentifierKind::label).toList();
  }

  static IdentifierKind of(String label) {
    int index = labels().indexOf(label);
    if (index < 0) {
      throw new BadInputException("No kind of identifier '" + label + "' among " + labels());
    }
    return values()[index];
  }
}
