/**
 * The numerical code that knows nothing of text. Every fit is deterministic, can be cancelled and
 * shares no state with another. Not API.
 */
@NullMarked
package dev.ductus.learning;

import org.jspecify.annotations.NullMarked;
