package dev.ductus.cli;

import java.io.InputStream;
import java.io.PrintStream;

/** The standard streams, passed in so that tests can run commands in their own JVM. */
record Terminal(InputStream in, PrintStream out, PrintStream err) {}
