/** Word vectors, from a user's file or a sentence encoder, and the word mover's distance. */
@NullMarked
package dev.ductus.transformers.vectors;

import org.jspecify.annotations.NullMarked;
