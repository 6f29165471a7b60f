/** The transformer {@code connectives}. */
@NullMarked
package dev.ductus.transformers.en.connectives;

import org.jspecify.annotations.NullMarked;
