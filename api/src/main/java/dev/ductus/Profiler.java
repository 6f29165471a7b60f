package dev.ductus;

import java.util.List;

/** Reduces an author's texts to the sections of a {@link Profile} that some method needs. */
@FunctionalInterface
public interface Profiler extends Operator {
  /** Returns the sections for these texts. Profiling them in parts and adding gives the same. */
  Profile profile(List<Document> documents);
}
