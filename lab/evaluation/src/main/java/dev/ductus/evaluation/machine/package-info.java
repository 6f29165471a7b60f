/** Measures the detector of text by chat models. */
@NullMarked
package dev.ductus.evaluation.machine;

import org.jspecify.annotations.NullMarked;
