/** A plug-in to copy: one transformer, one detector and one metric, which need only the API. */
@NullMarked
package dev.ductus.example.plugin;

import org.jspecify.annotations.NullMarked;
