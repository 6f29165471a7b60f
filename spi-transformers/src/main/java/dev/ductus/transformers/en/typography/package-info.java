/** The transformer {@code typography}. */
@NullMarked
package dev.ductus.transformers.en.typography;

import org.jspecify.annotations.NullMarked;
