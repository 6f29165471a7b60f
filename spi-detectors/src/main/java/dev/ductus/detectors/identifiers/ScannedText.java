package dev.ductus.detectors.identifiers;

import dev.ductus.detectors.identifiers.SignOffs.SignOff;
import java.util.List;

/**
 * A folded text with what its characters alone give away.
 *
 * @param patterned its contacts, accounts and addresses, disjoint and in order
 */
record ScannedText(String text, List<Mention> patterned, List<SignOff> signOffs) {
  static ScannedText of(FoldedText folded, NameLexicon lexicon) {
    List<Mention> patterned = PatternedIdentifiers.find(folded.text(), lexicon);
    return new ScannedText(
        folded.text(), patterned, SignOffs.find(folded.text(), patterned, lexicon));
  }
}
