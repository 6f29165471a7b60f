/** What the built-in operator modules share. Not API. */
@NullMarked
package dev.ductus.internal;

import org.jspecify.annotations.NullMarked;
