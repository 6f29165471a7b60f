/** Trees and maps of texts, from their distances. Not promised. */
@NullMarked
package dev.ductus.detectors.style.geometry;

import org.jspecify.annotations.NullMarked;
