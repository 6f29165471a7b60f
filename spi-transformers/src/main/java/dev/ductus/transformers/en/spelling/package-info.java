/** The transformer {@code spelling}. */
@NullMarked
package dev.ductus.transformers.en.spelling;

import org.jspecify.annotations.NullMarked;
