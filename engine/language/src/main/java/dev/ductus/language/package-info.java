/**
 * Text handling that holds for any language: words, n-grams, lines and invisible characters. Each
 * language has a package below this one.
 */
@NullMarked
package dev.ductus.language;

import org.jspecify.annotations.NullMarked;
