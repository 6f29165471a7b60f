/** The style encoders, and their section of a profile. Not API. */
@NullMarked
package dev.ductus.detectors.encoders;

import org.jspecify.annotations.NullMarked;
