/** Text as a model reads it, with offsets into the original. */
@NullMarked
package dev.ductus.models.tokens;

import org.jspecify.annotations.NullMarked;
