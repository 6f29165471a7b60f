/** The {@code ductus evaluate} commands. */
@NullMarked
package dev.ductus.cli.evaluate;

import org.jspecify.annotations.NullMarked;
