/** WordPiece and byte-level BPE, with offsets into the original text. */
@NullMarked
package dev.ductus.neural.tokenizer;

import org.jspecify.annotations.NullMarked;
