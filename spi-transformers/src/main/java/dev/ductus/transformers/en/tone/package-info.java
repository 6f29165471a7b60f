/**
 * The transformers {@code civil}, {@code formal}, {@code informal}, {@code positive} and {@code
 * negative}. Each drafts rewrites of the sentences that need one, by rule, by infilling and with a
 * T5 adapter; drops the drafts that lose or invent something; and keeps the best of those that the
 * style's detector accepts.
 */
@NullMarked
package dev.ductus.transformers.en.tone;

import org.jspecify.annotations.NullMarked;
