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

  /**
   * Only scores are read, and finding the evidence takes several times as long. A risk must count
   * typography, and may err high where a verdict would abstain.
   */
  static Detector verifier(String id, Operators kit) {
    Options forRisk =
        Options.of("evidence", 0).with("typography", "typed").with("fallback", "posts");
    return kit.detector(id, kit.offered(Kind.DETECTOR, id, forRisk));
  }
}
