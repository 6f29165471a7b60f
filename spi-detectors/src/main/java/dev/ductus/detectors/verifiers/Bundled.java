package dev.ductus.detectors.verifiers;

import dev.ductus.UnavailableException;
import java.io.IOException;
import java.io.InputStream;

/** Reads this package's resources. */
final class Bundled {
  private Bundled() {}

  static byte[] bytes(String name) {
    try (InputStream in = Bundled.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new UnavailableException("The jar ductus-detectors lacks " + name + "; rebuild it");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UnavailableException("Cannot read " + name + " from the jar ductus-detectors", e);
    }
  }
}
