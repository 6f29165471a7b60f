package dev.ductus.cli;

import java.io.InputStream;
import java.io.PrintStream;

/** The standard streams, passed in so that tests can run commands in their own JVM. */
record Terminal(InputStream in, PrintStream out, PrintStream err) {
  /** Whether a person is watching, so that control characters would act and not be saved. */
  @SuppressWarnings("SystemConsoleNull") // Right on Java 17, and harmless where it is never null.
  static boolean isInteractive() {
    return System.console() != null;
  }
}
