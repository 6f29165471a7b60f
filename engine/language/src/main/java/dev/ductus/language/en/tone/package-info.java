/** What the detectors of tone and the transformers that change it both need to know of English. */
@NullMarked
package dev.ductus.language.en.tone;

import org.jspecify.annotations.NullMarked;
