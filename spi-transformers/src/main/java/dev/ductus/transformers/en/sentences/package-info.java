/** The transformer {@code sentence-length}. */
@NullMarked
package dev.ductus.transformers.en.sentences;

import org.jspecify.annotations.NullMarked;
