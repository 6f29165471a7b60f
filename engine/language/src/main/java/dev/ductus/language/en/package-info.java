/**
 * English for operators: sentences, tokens, tags, lemmas, inflection and WordNet.
 *
 * <p>Operators get tagged sentences from {@link dev.ductus.Operators#analyzer()}. {@link
 * dev.ductus.language.Words} is the fast path for those that only count.
 */
@NullMarked
package dev.ductus.language.en;

import org.jspecify.annotations.NullMarked;
