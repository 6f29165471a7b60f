/**
 * The metric {@code meaning}. Embeddings barely move when a role or a negation is swapped, so this
 * aligns the two texts word by word, and looks at what moved and what was lost.
 */
@NullMarked
package dev.ductus.metrics.en.meaning;

import org.jspecify.annotations.NullMarked;
