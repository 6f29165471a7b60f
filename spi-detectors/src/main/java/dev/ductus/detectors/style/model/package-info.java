/**
 * The model behind the encoders {@code style} and {@code habits}. It is public for the trainer's
 * sake; to encode text, ask a toolkit for an encoder.
 *
 * <p>A text is cut into {@link dev.ductus.detectors.style.model.ParagraphWindows}. Each window
 * gives habit rates and, on the neural path, the states of a frozen base. A {@link
 * dev.ductus.detectors.style.model.ProjectionHead} turns those into a unit vector.
 */
@NullMarked
package dev.ductus.detectors.style.model;

import org.jspecify.annotations.NullMarked;
