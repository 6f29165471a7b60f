/** The transformer {@code contractions}. */
@NullMarked
package dev.ductus.transformers.contractions;

import org.jspecify.annotations.NullMarked;
