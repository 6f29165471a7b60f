/** The transformer {@code connectives}. */
@NullMarked
package dev.ductus.transformers.connectives;

import org.jspecify.annotations.NullMarked;
