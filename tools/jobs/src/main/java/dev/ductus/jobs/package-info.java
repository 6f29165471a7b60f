/**
 * Whole jobs, as the command line does them. A job is made from a {@link dev.ductus.Toolkit}, set
 * up by methods that return a changed copy, and run on a file to give a {@link
 * dev.ductus.jobs.Report}.
 *
 * <pre>{@code
 * try (Toolkit kit = Toolkit.load()) {
 *   DocumentFile essay = InputFiles.standard(System.err::println).open(Path.of("essay.docx"));
 *   System.out.println(ChangeDetection.of(kit).detect(essay).toJson());
 * }
 * }</pre>
 *
 * <p>Jobs and reports are immutable, so threads may share them. Their spans are in UTF-16 code
 * units of the file's prose, while their JSON counts code points in the file itself.
 */
@NullMarked
package dev.ductus.jobs;

import org.jspecify.annotations.NullMarked;
