package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;

/** One run of the command line in the test's JVM. */
final class Cli {
  private final int status;
  private final byte[] out;
  private final String err;

  private Cli(byte[] input, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    this.status =
        Main.run(
            new Terminal(
                new ByteArrayInputStream(input),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8)),
            Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    this.out = out.toByteArray();
    this.err = err.toString(UTF_8);
  }

  static Cli run(Object... args) {
    return new Cli(new byte[0], args);
  }

  static Cli pipe(String input, Object... args) {
    return new Cli(input.getBytes(UTF_8), args);
  }

  int status() {
    return status;
  }

  byte[] bytes() {
    return out.clone();
  }

  String out() {
    return new String(out, UTF_8);
  }

  String err() {
    return err;
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out);
  }
}
