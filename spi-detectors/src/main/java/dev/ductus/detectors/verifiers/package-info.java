/**
 * The detectors of authorship, which set one questioned text against a lineup of candidates. They
 * build on {@code features}, {@code methods}, {@code calibration} and {@code explain}, each of
 * which uses only those before it. Not API.
 */
@NullMarked
package dev.ductus.detectors.verifiers;

import org.jspecify.annotations.NullMarked;
