/** Paraphrase by a chat model, whose drafts are cut into edits and judged one by one. */
@NullMarked
package dev.ductus.transformers.en.paraphrase;

import org.jspecify.annotations.NullMarked;
