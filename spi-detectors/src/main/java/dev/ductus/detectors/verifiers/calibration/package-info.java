/** What is trained: the curves from raw scores to ratios, and the built-in reference. Not API. */
@NullMarked
package dev.ductus.detectors.verifiers.calibration;

import org.jspecify.annotations.NullMarked;
