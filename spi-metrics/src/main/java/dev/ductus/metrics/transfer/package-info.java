/** 3ST's metrics {@code attribute} and {@code aggregate}, by the installed detectors. */
@NullMarked
package dev.ductus.metrics.transfer;

import org.jspecify.annotations.NullMarked;
