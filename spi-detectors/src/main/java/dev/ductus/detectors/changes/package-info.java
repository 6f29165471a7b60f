/**
 * Finds where the writer of a document changes.
 *
 * <pre>{@code
 * Detector detector = kit.detector("changes", Options.of("false-alarms", 0.01));
 * ChangeReport report = detector.detect(Document.of(essay)).details(ChangeReport.class).orElseThrow();
 * if (report.multiAuthor()) {
 *   report.units().forEach(unit -> System.out.println(unit.span() + ": writer " + unit.writer()));
 * }
 * }</pre>
 *
 * <p>To find a classmate's paragraphs, and to hold the false-alarm rate on your own kind of text,
 * pass {@link dev.ductus.Detector#withReference} essays on the same assignment. {@link
 * dev.ductus.Detector#fit} takes the writer's earlier work. A text that a ghostwriter wrote from
 * start to end shows no change.
 */
@NullMarked
package dev.ductus.detectors.changes;

import org.jspecify.annotations.NullMarked;
