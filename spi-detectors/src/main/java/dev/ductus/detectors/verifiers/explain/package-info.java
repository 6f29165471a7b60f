/** What an examiner reads beside a ratio: its evidence, and reasons to doubt it. Not API. */
@NullMarked
package dev.ductus.detectors.verifiers.explain;

import org.jspecify.annotations.NullMarked;
