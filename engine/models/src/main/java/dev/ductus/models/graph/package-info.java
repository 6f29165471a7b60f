/**
 * Each architecture, described once over a few {@link dev.ductus.models.graph.Ops operations}. One
 * back end turns a description into an ONNX graph to run, and another computes it on libtorch to
 * train.
 */
@NullMarked
package dev.ductus.models.graph;

import org.jspecify.annotations.NullMarked;
