/** From texts to counts and standardised vectors, by sample, author and population. Not API. */
@NullMarked
package dev.ductus.detectors.verifiers.features;

import org.jspecify.annotations.NullMarked;
