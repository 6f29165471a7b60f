package dev.ductus.transformers.mask;

import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Kind;
import dev.ductus.Operators;
import dev.ductus.Options;
import java.util.List;

/** Finds by id the operators that masking draws on, any of which a host may have left out. */
final class OperatorLookup {
  private OperatorLookup() {}

  /** A host may leave the detectors' jar out, and then the usual ones are not there to be had. */
  static List<String> detectors(List<String> named, List<String> usual, Operators kit) {
    if (!named.isEmpty()) {
      return named.equals(List.of("none")) ? List.of() : named;
    }
    return kit.descriptors(Kind.DETECTOR).stream()
        .map(Descriptor::id)
        .filter(usual::contains)
        .toList();
  }

  /** Only scores are read, and finding the evidence takes several times as long. */
  static Detector verifier(String id, Operators kit) {
    return kit.detector(id, ifOffered(kit, Kind.DETECTOR, id, "evidence", 0));
  }

  /** Returns one option if the operator has it, and otherwise none. */
  static Options ifOffered(Operators kit, Kind kind, String id, String name, Object value) {
    boolean offered =
        kit.descriptors(kind).stream()
            .filter(descriptor -> descriptor.id().equals(id))
            .flatMap(descriptor -> descriptor.options().stream())
            .anyMatch(option -> option.name().equals(name));
    return offered ? Options.of(name, value) : Options.NONE;
  }
}
