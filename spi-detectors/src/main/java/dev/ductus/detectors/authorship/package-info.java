/**
 * Verifies and attributes authorship.
 *
 * <pre>{@code
 * Detection detection =
 *     kit.detector("authorship")
 *         .withReference(population)
 *         .fit(Corpus.of("suspect", Author.of(letters)))
 *         .detect(Document.of(note));
 * Score log10Lr = detection.score("suspect");
 * Findings findings = detection.details(Findings.class).orElseThrow();
 * }</pre>
 *
 * <p>Every detector here scores each author that it was fitted to, under the author's name, with a
 * calibrated base-10 log likelihood ratio: this author, against someone else from the reference
 * population. {@link dev.ductus.detectors.authorship.Findings} adds the ranking, "none of these"
 * and the prior. {@code withReference} does the heavy work once, so keep its result and fit it to
 * each case. Reference authors who wrote one of a case's texts are left out of that case.
 */
@NullMarked
package dev.ductus.detectors.authorship;

import org.jspecify.annotations.NullMarked;
