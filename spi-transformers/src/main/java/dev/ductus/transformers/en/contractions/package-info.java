/** The transformer {@code contractions}. */
@NullMarked
package dev.ductus.transformers.en.contractions;

import org.jspecify.annotations.NullMarked;
