package dev.ductus.detectors.identifiers;

import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Finds the identifiers that have a shape, and settles which reading of a span stands. */
final class PatternedIdentifiers {
  private PatternedIdentifiers() {}

  /** Returns the contacts, accounts and addresses in a folded text, disjoint and in order. */
  static List<Mention> find(String text, NameLexicon lexicon) {
    List<Function<String, List<Mention>>> ranked =
        List.of(
            OnlineAddresses::profiles,
            OnlineAddresses::emails,
            OnlineAddresses::handles,
            OnlineAddresses::machines,
            AccountNumbers::shaped,
            AccountNumbers::labelled,
            TelephoneNumbers::find,
            StreetAddresses::find,
            folded -> OnlineAddresses.logins(folded, lexicon));
    List<Mention> found = new ArrayList<>();
    for (Function<String, List<Mention>> finder : ranked) {
      Cancellation.check();
      found.addAll(finder.apply(text));
    }
    return Mention.disjoint(found);
  }
}
