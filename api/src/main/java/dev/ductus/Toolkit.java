package dev.ductus;

import dev.ductus.spi.Provider;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Owns the installed providers and the resources that their operators share. Load one, share it
 * among threads, and close it to free its models. There is no static state, so toolkits do not
 * affect each other.
 *
 * <pre>{@code
 * try (Toolkit kit = Toolkit.load()) {
 *   Result result = Pipeline.of(kit.transformer("formal")).apply(Document.of(text));
 * }
 * }</pre>
 *
 * <p>With no provider installed it still loads, and lists no operators.
 */
public final class Toolkit implements Operators, AutoCloseable {
  private final ProviderRegistry registry;
  private final SharedResources resources = new SharedResources();
  private final Settings settings;
  private final OperatorContext root;

  private Toolkit(Settings settings, ProviderRegistry registry) {
    this.registry = registry;
    this.settings = settings;
    this.root = OperatorContext.root(registry, resources, settings);
  }

  /** Discovers the operators that the thread's context class loader sees. */
  public static Toolkit load() {
    return load(Settings.defaults());
  }

  /** Discovers the operators that the thread's context class loader sees. */
  public static Toolkit load(Settings settings) {
    return load(
        settings,
        Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), Toolkit.class.getClassLoader()));
  }

  /**
   * Discovers the operators that {@code loader} sees, and adds {@code more}. A provider that cannot
   * load is listed in {@link #failures}, and the rest work.
   *
   * @throws DuctusException if two providers of one kind claim an id
   */
  public static Toolkit load(Settings settings, ClassLoader loader, Provider<?>... more) {
    return new Toolkit(settings, ProviderRegistry.discover(loader, List.of(more)));
  }

  @Override
  public Settings settings() {
    return settings;
  }

  /** Returns a line for each provider that could not load, with the reason. */
  public List<String> failures() {
    return registry.failures();
  }

  @Override
  public List<Descriptor> descriptors(Kind kind) {
    return root.descriptors(kind);
  }

  @Override
  public Transformer transformer(String id, Options options) {
    return root.transformer(id, options);
  }

  @Override
  public Detector detector(String id, Options options) {
    return root.detector(id, options);
  }

  @Override
  public Metric metric(String id, Options options) {
    return root.metric(id, options);
  }

  @Override
  public Encoder encoder(String id, Options options) {
    return root.encoder(id, options);
  }

  @Override
  public Profiler profiler(String id, Options options) {
    return root.profiler(id, options);
  }

  @Override
  public Analyzer analyzer() {
    return root.analyzer();
  }

  @Override
  public Analyzer analyzer(Locale language) {
    return root.analyzer(language);
  }

  /**
   * For plug-ins: see {@link dev.ductus.spi.Context#shared}.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method.
  @Override
  public <T> T shared(Class<T> type, String key, Supplier<? extends T> loader) {
    return root.shared(type, key, loader);
  }

  /**
   * Frees the shared resources. From then on its operators throw {@link IllegalStateException}.
   * Files of weights are unmapped once the garbage collector finds that nothing holds those
   * operators.
   */
  @Override
  public void close() {
    resources.close();
  }
}
