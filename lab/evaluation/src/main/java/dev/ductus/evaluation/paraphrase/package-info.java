/** Measures the rewriter's paraphrases, and the guard on their meaning. */
@NullMarked
package dev.ductus.evaluation.paraphrase;

import org.jspecify.annotations.NullMarked;
