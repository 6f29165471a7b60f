/**
 * Frequency tables of words and n-grams, and the distances and contrasts that stylometry takes from
 * them. Not promised.
 */
@NullMarked
package dev.ductus.detectors.style.counts;

import org.jspecify.annotations.NullMarked;
