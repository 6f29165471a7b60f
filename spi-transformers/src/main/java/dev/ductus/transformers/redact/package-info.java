/** The transformer {@code redact}. */
@NullMarked
package dev.ductus.transformers.redact;

import org.jspecify.annotations.NullMarked;
