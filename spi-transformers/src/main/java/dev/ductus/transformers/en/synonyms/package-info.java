/**
 * The transformers that replace single words: {@code wordnet}, {@code embedding}, {@code synonyms}.
 */
@NullMarked
package dev.ductus.transformers.en.synonyms;

import org.jspecify.annotations.NullMarked;
