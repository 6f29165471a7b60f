package dev.ductus.detectors.verifiers.calibration;

import dev.ductus.detectors.verifiers.features.StoredSpace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The {@link StoredSpace} of a language's shipped writers. The build fits it for English, which has
 * by far the most. Any other is fitted on first use.
 */
public final class ShippedSpace {
  private static final String SUFFIX = ".space";

  private ShippedSpace() {}

  /** Writes the space beside each file of writers that is named. */
  public static void main(String[] files) throws IOException {
    for (String file : files) {
      var writers = new ShippedWriters(file, ByteBuffer.wrap(Files.readAllBytes(Path.of(file))));
      Files.write(Path.of(file + SUFFIX), StoredSpace.encode(writers.population));
    }
  }

  static ShippedWriters restored(ShippedWriters writers, Locale language) {
    try (InputStream in =
        ShippedSpace.class.getResourceAsStream(ShippedWriters.fileName(language) + SUFFIX)) {
      if (in != null) {
        StoredSpace.restore(writers.population, in);
      }
      return writers;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
