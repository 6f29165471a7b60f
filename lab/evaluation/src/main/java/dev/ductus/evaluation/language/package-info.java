/** Measures the analyzer and inflection against a treebank. */
@NullMarked
package dev.ductus.evaluation.language;

import org.jspecify.annotations.NullMarked;
