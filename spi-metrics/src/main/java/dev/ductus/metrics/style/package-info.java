/** The metric {@code style-similarity}, which compares two texts through a style encoder. */
@NullMarked
package dev.ductus.metrics.style;

import org.jspecify.annotations.NullMarked;
