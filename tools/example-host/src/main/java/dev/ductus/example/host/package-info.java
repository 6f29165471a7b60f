/** A host to copy. Its tests run it in each of the ways that Java applications are packaged. */
@NullMarked
package dev.ductus.example.host;

import org.jspecify.annotations.NullMarked;
