/** WordPiece, byte-level BPE and Unigram, with offsets into the text, and chat templates. */
@NullMarked
package dev.ductus.neural.tokenizer;

import org.jspecify.annotations.NullMarked;
