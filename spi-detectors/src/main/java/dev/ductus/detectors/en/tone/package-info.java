/** The detectors {@code formality}, {@code toxicity} and {@code polarity}. */
@NullMarked
package dev.ductus.detectors.en.tone;

import org.jspecify.annotations.NullMarked;
