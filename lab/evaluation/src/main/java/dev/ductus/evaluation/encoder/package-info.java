/**
 * Measures whether an encoder follows style or content, as Wegmann, Schraagen and Nguyen (2022) do:
 * verification with the other author held to the same conversation or domain, STEL and
 * STEL-Or-Content. Any {@link dev.ductus.Encoder} can be measured.
 */
@NullMarked
package dev.ductus.evaluation.encoder;

import org.jspecify.annotations.NullMarked;
