/** The metric {@code safety}. */
@NullMarked
package dev.ductus.metrics.safety;

import org.jspecify.annotations.NullMarked;
