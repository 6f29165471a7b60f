/** A language model that another program on this machine serves. */
@NullMarked
package dev.ductus.neural.endpoint;

import org.jspecify.annotations.NullMarked;
