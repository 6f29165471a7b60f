/** Runs, measures and calibrates authorship detectors on whole data sets. */
@NullMarked
package dev.ductus.evaluation.authorship;

import org.jspecify.annotations.NullMarked;
