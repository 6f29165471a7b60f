/**
 * Vectors that say how a text is written, not what it is about.
 *
 * <pre>{@code
 * Encoder style = kit.encoder("style"); // or "habits", which needs no model
 * Embedding known = style.encodePooled(posts);
 * double similarity = known.cosine(style.encode(questioned));
 * Clustering groups = Clustering.of(posts, style);
 * }</pre>
 *
 * <p>A cosine is not a probability, and it rises with the amount of text on each side. Vectors of
 * two encoders cannot be compared, so {@code style} never falls back on {@code habits}.
 */
@NullMarked
package dev.ductus.detectors.style;

import org.jspecify.annotations.NullMarked;
