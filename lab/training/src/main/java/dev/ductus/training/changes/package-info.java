/** Trains style-change detection: the transformer members, the stack and the document's verdict. */
@NullMarked
package dev.ductus.training.changes;

import org.jspecify.annotations.NullMarked;
