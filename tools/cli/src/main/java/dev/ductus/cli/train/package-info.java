/** The {@code ductus train} commands. */
@NullMarked
package dev.ductus.cli.train;

import org.jspecify.annotations.NullMarked;
