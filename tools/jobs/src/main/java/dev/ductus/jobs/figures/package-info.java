/**
 * Figures as SVG and PNG. Not promised. XChart and Batik are optional, so ask {@link
 * dev.ductus.jobs.figures.Figure#canDraw} before touching any other class here.
 */
@NullMarked
package dev.ductus.jobs.figures;

import org.jspecify.annotations.NullMarked;
