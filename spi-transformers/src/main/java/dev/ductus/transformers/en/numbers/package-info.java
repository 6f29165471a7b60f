/** The transformer {@code numbers}. */
@NullMarked
package dev.ductus.transformers.en.numbers;

import org.jspecify.annotations.NullMarked;
