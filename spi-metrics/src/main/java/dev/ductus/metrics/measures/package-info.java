/**
 * The shared tasks' measures, as plain functions over a whole data set.
 *
 * <pre>{@code
 * double[] scores = {0.9, 0.5, 0.2};
 * boolean[] sameAuthor = {true, true, false};
 * double rank = Measures.auc(scores, sameAuthor) * Measures.cAt1(scores, sameAuthor);
 * }</pre>
 */
@NullMarked
package dev.ductus.metrics.measures;

import org.jspecify.annotations.NullMarked;
