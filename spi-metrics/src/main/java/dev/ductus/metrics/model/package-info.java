/** The metric that runs a user's own model. */
@NullMarked
package dev.ductus.metrics.model;

import org.jspecify.annotations.NullMarked;
