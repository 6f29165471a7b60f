/**
 * Reads the prose of the files that people have, and writes edits back into them.
 *
 * <pre>{@code
 * DocumentFile letter = DocumentReader.standard().read(Path.of("letter.docx")).scrubbed();
 * Result result = Pipeline.of(kit.transformer("mask")).apply(letter.document());
 * Files.write(Path.of("masked.docx"), letter.rewrite(result.output()).bytes());
 * }</pre>
 *
 * <p>Every format gives the same {@link dev.ductus.Document} for the same prose: a paragraph is one
 * line, and markup, code blocks and page furniture are left out. Nothing here opens a connection,
 * follows a link or writes text to disk. Every type is immutable.
 */
@NullMarked
package dev.ductus.documents;

import org.jspecify.annotations.NullMarked;
