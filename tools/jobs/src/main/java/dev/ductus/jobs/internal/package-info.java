/** What the jobs share with the tools that measure them. It is not promised. */
@NullMarked
package dev.ductus.jobs.internal;

import org.jspecify.annotations.NullMarked;
