/** Measures speed and memory, beside a peer in the same run where there is one. */
@NullMarked
package dev.ductus.benchmarks;

import org.jspecify.annotations.NullMarked;
