/** Runs any pipeline or detector over a column of a Spark DataFrame. */
@NullMarked
package dev.ductus.spark;

import org.jspecify.annotations.NullMarked;
