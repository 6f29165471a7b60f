/** The command line: a thin host over the public API. Nothing here is meant to be called. */
@NullMarked
package dev.ductus.cli;

import org.jspecify.annotations.NullMarked;
