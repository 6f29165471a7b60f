/** The transformer {@code numbers}. */
@NullMarked
package dev.ductus.transformers.numbers;

import org.jspecify.annotations.NullMarked;
