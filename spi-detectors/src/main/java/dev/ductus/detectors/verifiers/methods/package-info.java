/** The ways to measure how like a known writer a text is. Not API. */
@NullMarked
package dev.ductus.detectors.verifiers.methods;

import org.jspecify.annotations.NullMarked;
