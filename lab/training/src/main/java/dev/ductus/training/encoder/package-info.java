/**
 * Trains a Siamese style encoder, with the tasks and the content control of Wegmann, Schraagen and
 * Nguyen (2022), and with restyled sentences that differ in style alone.
 */
@NullMarked
package dev.ductus.training.encoder;

import org.jspecify.annotations.NullMarked;
