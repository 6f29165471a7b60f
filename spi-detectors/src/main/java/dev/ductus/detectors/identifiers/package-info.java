/** The detector {@code identifiers}: what still points to a writer once their style is masked. */
@NullMarked
package dev.ductus.detectors.identifiers;

import org.jspecify.annotations.NullMarked;
