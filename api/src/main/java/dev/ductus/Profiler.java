package dev.ductus;

import java.util.List;

/**
 * Reduces an author's texts to the sections of a {@link Profile} that some method needs.
 *
 * <pre>{@code
 * Author author = Author.of(profiler.profile(List.of(mail, report)));
 * }</pre>
 *
 * <p>An empty list is no error. Thread-safe, as every {@link Operator} is.
 */
@FunctionalInterface
public interface Profiler extends Operator {
  /** Returns the sections for these texts. Profiling them in parts and adding gives the same. */
  Profile profile(List<Document> documents);
}
