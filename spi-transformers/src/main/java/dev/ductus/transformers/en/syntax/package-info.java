/** What the transformers share: tagged sentences, patterns over them, and locks. Not an API. */
@NullMarked
package dev.ductus.transformers.en.syntax;

import org.jspecify.annotations.NullMarked;
