/** Implements {@code dev.ductus.models} on ONNX Runtime. Not API. */
@NullMarked
package dev.ductus.neural;

import org.jspecify.annotations.NullMarked;
