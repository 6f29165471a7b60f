/** The transformer {@code typography}. */
@NullMarked
package dev.ductus.transformers.typography;

import org.jspecify.annotations.NullMarked;
