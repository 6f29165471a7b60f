/** Operators that run a model of the user's choice: {@code sentence} and {@code classifier}. */
@NullMarked
package dev.ductus.detectors.model;

import org.jspecify.annotations.NullMarked;
