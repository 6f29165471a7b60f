package dev.ductus;

import dev.ductus.spi.Provider;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;

/** The installed providers by kind and id. It does not change after discovery. */
final class ProviderRegistry {
  static final String DEFAULT_ANALYZER = "english";

  record Entry(Provider<?> provider, Descriptor descriptor) {}

  private final Map<Kind, Map<String, Entry>> entries = new EnumMap<>(Kind.class);
  private final Set<String> failures = new LinkedHashSet<>();

  private ProviderRegistry() {}

  static ProviderRegistry discover(ClassLoader loader, List<Provider<?>> more) {
    ProviderRegistry registry = new ProviderRegistry();
    for (Kind kind : Kind.values()) {
      registry.discover(kind, loader);
      more.stream().filter(kind.service()::isInstance).forEach(p -> registry.add(kind, p));
    }
    return registry;
  }

  private void discover(Kind kind, ClassLoader loader) {
    Iterator<? extends Provider<?>> providers =
        ServiceLoader.load(kind.service(), loader).iterator();
    Set<String> seen = new LinkedHashSet<>();
    while (true) {
      try {
        if (!providers.hasNext()) {
          break;
        }
        add(kind, providers.next());
      } catch (ServiceConfigurationError | LinkageError e) {
        String failure = "A " + kind + " could not load: " + causes(e);
        // ServiceLoader only tries to move past an error. Many in a row mean that it cannot.
        if (!seen.add(failure) && !seen.add(failure + " (again)")) {
          break;
        }
        failures.add(failure);
      }
    }
  }

  private void add(Kind kind, Provider<?> provider) {
    Descriptor descriptor;
    try {
      descriptor = provider.describe();
    } catch (RuntimeException | LinkageError e) {
      failures.add("The " + kind + " " + origin(provider) + " could not load: " + causes(e));
      return;
    }
    Entry earlier =
        entries
            .computeIfAbsent(kind, unused -> new TreeMap<>())
            .putIfAbsent(descriptor.id(), new Entry(provider, descriptor));
    if (earlier != null) {
      throw new DuctusException(
          "Two providers claim the %s id '%s': %s and %s"
              .formatted(kind, descriptor.id(), origin(earlier.provider()), origin(provider)));
    }
  }

  Entry find(Kind kind, String id) {
    Map<String, Entry> known = entries.getOrDefault(kind, Map.of());
    Entry entry = known.get(id);
    if (entry == null) {
      String installed = known.isEmpty() ? "none" : String.join(", ", known.keySet());
      throw new BadInputException(
          "Unknown %s '%s'; installed: %s".formatted(kind, id, installed)
              + (failures.isEmpty() ? "" : ". " + String.join(". ", failures)));
    }
    return entry;
  }

  List<Descriptor> descriptors(Kind kind) {
    return entries.getOrDefault(kind, Map.of()).values().stream().map(Entry::descriptor).toList();
  }

  /** Returns the id of a language's analyzer. The operators' weights rest on the default one. */
  Optional<String> analyzerFor(Locale language) {
    List<String> ids =
        descriptors(Kind.ANALYZER).stream()
            .filter(descriptor -> descriptor.supports(language))
            .map(Descriptor::id)
            .toList();
    if (ids.contains(DEFAULT_ANALYZER)) {
      return Optional.of(DEFAULT_ANALYZER);
    }
    if (ids.size() > 1) {
      throw new DuctusException(
          "Several analyzers claim %s: %s; install only one"
              .formatted(LanguageGate.name(language), String.join(", ", ids)));
    }
    return ids.stream().findFirst();
  }

  List<String> failures() {
    return List.copyOf(failures);
  }

  private static String origin(Provider<?> provider) {
    CodeSource source = provider.getClass().getProtectionDomain().getCodeSource();
    return provider.getClass().getName() + (source == null ? "" : " in " + source.getLocation());
  }

  private static String causes(Throwable error) {
    List<String> chain = new ArrayList<>();
    for (Throwable t = error; t != null && chain.size() < 4; t = t.getCause()) {
      chain.add(t instanceof ServiceConfigurationError ? "" + t.getMessage() : t.toString());
    }
    return String.join(": ", chain);
  }
}
