/** The transformer {@code sentence-length}. */
@NullMarked
package dev.ductus.transformers.sentences;

import org.jspecify.annotations.NullMarked;
