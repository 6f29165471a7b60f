/** The recipe for the pair classifier of the metric {@code meaning}. */
@NullMarked
package dev.ductus.training.meaning;

import org.jspecify.annotations.NullMarked;
