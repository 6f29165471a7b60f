/** Reads and writes the files that users have: texts, corpora and the shared tasks' layouts. */
@NullMarked
package dev.ductus.formats;

import org.jspecify.annotations.NullMarked;
