/** Trains the detector of text by chat models. */
@NullMarked
package dev.ductus.training.machine;

import org.jspecify.annotations.NullMarked;
