/** Shorter ways to name a thing that has just been named. */
@NullMarked
package dev.ductus.transformers.en.referents;

import org.jspecify.annotations.NullMarked;
