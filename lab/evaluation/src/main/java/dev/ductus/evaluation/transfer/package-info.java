/** Scores any system's rewrites of style, by judges that play no part in rewriting. */
@NullMarked
package dev.ductus.evaluation.transfer;

import org.jspecify.annotations.NullMarked;
