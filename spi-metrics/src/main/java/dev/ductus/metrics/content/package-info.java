/** The metric {@code content}: how much of a text's meaning its rewrite keeps. */
@NullMarked
package dev.ductus.metrics.content;

import org.jspecify.annotations.NullMarked;
