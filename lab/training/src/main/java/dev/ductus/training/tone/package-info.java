/** Trains the detectors {@code formality} and {@code toxicity}. */
@NullMarked
package dev.ductus.training.tone;

import org.jspecify.annotations.NullMarked;
