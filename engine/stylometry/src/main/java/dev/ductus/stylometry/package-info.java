/**
 * An author's fingerprint, the profile file that stores it, and the background statistics that it
 * is compared with.
 */
@NullMarked
package dev.ductus.stylometry;

import org.jspecify.annotations.NullMarked;
