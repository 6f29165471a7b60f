package dev.ductus.detectors.verifiers.features;

import dev.ductus.UnavailableException;
import java.io.IOException;
import java.io.InputStream;

/** Reads a resource that lies beside a class. */
public final class Bundled {
  private Bundled() {}

  public static byte[] bytes(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      if (in == null) {
        throw new UnavailableException("The jar ductus-detectors lacks " + name + "; rebuild it");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UnavailableException("Cannot read " + name + " from the jar ductus-detectors", e);
    }
  }
}
