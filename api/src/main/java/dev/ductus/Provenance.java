package dev.ductus;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * What is needed to repeat an operator's results. It holds none of the user's text.
 *
 * <pre>{@code
 * Provenance used = transformer.provenance();
 * Transformer again = kit.transformer(used.id(), used.options());
 * }</pre>
 *
 * <p>It is a snapshot, whose models and parts are empty until the operator has used some. Immutable
 * and thread-safe.
 *
 * @param id the operator's id, or its class name if no toolkit created it
 * @param version the version of the jar that provides it
 * @param options every option's value, defaults included
 * @param seed the seed
 * @param models the SHA-256 of each model that it has loaded so far, by name
 * @param parts the operators that it has drawn on so far
 */
public record Provenance(
    String id,
    String version,
    Options options,
    long seed,
    Map<String, String> models,
    List<Provenance> parts) {
  /** Copies the collections. */
  public Provenance {
    models = Collections.unmodifiableMap(new TreeMap<>(models));
    parts = List.copyOf(parts);
  }

  static Provenance ofUnmanaged(Operator operator) {
    Class<?> type = operator.getClass();
    return new Provenance(type.getName(), versionOf(type), Options.NONE, 0, Map.of(), List.of());
  }

  static String versionOf(Class<?> type) {
    return Objects.requireNonNullElse(type.getPackage().getImplementationVersion(), "unknown");
  }
}
