/** Stored weights: safetensors files, and the adapters that training writes. */
@NullMarked
package dev.ductus.models.tensor;

import org.jspecify.annotations.NullMarked;
