/** The methods of verification, their reference population and their calibration. Not API. */
@NullMarked
package dev.ductus.detectors.verifiers;

import org.jspecify.annotations.NullMarked;
