/** Recipes for what {@code ductus rewrite} uses: T5 adapters, and the detectors of style. */
@NullMarked
package dev.ductus.training.rewriting;

import org.jspecify.annotations.NullMarked;
