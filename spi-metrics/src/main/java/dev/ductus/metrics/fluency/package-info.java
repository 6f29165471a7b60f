/** The metric {@code fluency}. */
@NullMarked
package dev.ductus.metrics.fluency;

import org.jspecify.annotations.NullMarked;
