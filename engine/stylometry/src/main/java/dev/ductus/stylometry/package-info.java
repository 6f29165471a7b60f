/** An author's fingerprint, and the background statistics that it is compared with. Not API. */
@NullMarked
package dev.ductus.stylometry;

import org.jspecify.annotations.NullMarked;
