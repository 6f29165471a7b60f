/** Measures style-change detection, on PAN's documents and on essays spliced from a corpus. */
@NullMarked
package dev.ductus.evaluation.changes;

import org.jspecify.annotations.NullMarked;
