/**
 * What the commands that train and measure share. Unlike the job commands, they use internal types.
 */
@NullMarked
package dev.ductus.cli.lab;

import org.jspecify.annotations.NullMarked;
