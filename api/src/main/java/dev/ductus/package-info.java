/**
 * Documents, edits, operators and pipelines.
 *
 * <p>A host loads a {@link dev.ductus.Toolkit}, asks it for operators by id, and runs them on a
 * {@link dev.ductus.Document}:
 *
 * <pre>{@code
 * try (var kit = Toolkit.load()) {
 *   Transformer mask = kit.transformer("mask").fit(Author.of(Document.of(knownText)));
 *   Result result = Pipeline.of(mask).apply(Document.of(letter));
 *   System.out.println(result.text());
 * }
 * }</pre>
 *
 * <p>A {@link dev.ductus.Transformer} proposes edits, a {@link dev.ductus.Detector} judges a text,
 * a {@link dev.ductus.Metric} compares a text with its rewrite, and an {@link dev.ductus.Encoder}
 * turns a text into a vector. Jars add operators through {@link dev.ductus.spi}.
 *
 * <p>Offsets count UTF-16 code units, and ends are exclusive. Every type is immutable and safe to
 * share among threads. No exception's message holds any of the user's text.
 */
@NullMarked
package dev.ductus;

import org.jspecify.annotations.NullMarked;
