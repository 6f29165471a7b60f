/** Finds a model's files by name or folder, and downloads them if the host allows it. */
@NullMarked
package dev.ductus.neural.store;

import org.jspecify.annotations.NullMarked;
