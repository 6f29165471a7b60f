/** The detector {@code changes}, which hosts reach by its id. */
@NullMarked
package dev.ductus.detectors.changes.detector;

import org.jspecify.annotations.NullMarked;
