/** Whether masked texts are safe, sound and sensible, and whether synonyms fit. */
@NullMarked
package dev.ductus.evaluation.masking;

import org.jspecify.annotations.NullMarked;
