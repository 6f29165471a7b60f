package dev.ductus.fuzz;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.util.List;

/** A parser under test. On any bytes it must give a usable value or a {@link BadInputException}. */
interface Target {
  /** Returns valid files for a fuzzer to start from. */
  List<byte[]> seeds() throws IOException;

  /** Parses the bytes and uses the value, so that a fault which the parser let through shows. */
  void parse(byte[] bytes) throws IOException;

  /** Returns whether the bytes parse, and throws if they are refused in any but the right way. */
  default boolean accepts(byte[] bytes) throws IOException {
    try {
      parse(bytes);
      return true;
    } catch (BadInputException refused) {
      return false;
    }
  }
}
