/** The transformer {@code mask}, which turns an author's habits around. */
@NullMarked
package dev.ductus.transformers.mask;

import org.jspecify.annotations.NullMarked;
