/** Generates the parts of the manual that the code already states. */
@NullMarked
package dev.ductus.site;

import org.jspecify.annotations.NullMarked;
