/** Transformers that are written as rule files: phrases, vocabulary and sentence structure. */
@NullMarked
package dev.ductus.transformers.en.rules;

import org.jspecify.annotations.NullMarked;
