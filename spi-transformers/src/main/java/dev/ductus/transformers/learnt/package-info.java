/** A style learnt from two unpaired corpora: what its trainer and its transformer share. */
@NullMarked
package dev.ductus.transformers.learnt;

import org.jspecify.annotations.NullMarked;
