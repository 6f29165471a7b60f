package dev.ductus.spi;

import dev.ductus.Descriptor;
import dev.ductus.Operator;
import dev.ductus.Options;

/**
 * Describes and creates one operator. Implement the subinterface for its kind.
 *
 * <pre>{@code
 * public Descriptor describe() {
 *   return Descriptor.of("length", "Counts characters.").forAnyLanguage();
 * }
 * }</pre>
 *
 * <p>A toolkit calls {@link #describe} once, and may call {@link #create} from many threads at
 * once. An option that the host left out arrives with its default.
 *
 * @param <T> the kind of operator
 */
public interface Provider<T extends Operator> {
  /** Returns the operator's id, options and examples. */
  Descriptor describe();

  /** Creates the operator, cheaply. The options have been checked against the descriptor. */
  T create(Options options, Context context);
}
