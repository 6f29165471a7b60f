/** The recipe behind {@code ductus train classifier}. */
@NullMarked
package dev.ductus.training.classifier;

import org.jspecify.annotations.NullMarked;
