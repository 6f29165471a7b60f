package dev.ductus.benchmarks;

import java.util.concurrent.Callable;

/** A subcommand of {@code ductus benchmark}, found as a service. It returns its exit status. */
public interface Benchmark extends Callable<Integer> {}
