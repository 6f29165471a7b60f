package dev.ductus;

import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** One operator's context. It knows the chain of operators that led to it, and what it has used. */
final class OperatorContext implements Context {
  private static final Descriptor HOST = Descriptor.of("host", "What a host calls.");

  private final ProviderRegistry registry;
  private final SharedResources resources;
  private final Settings settings;
  private final List<String> chain;
  private final Descriptor descriptor;
  private final String version;
  private final Options options;
  private final Map<String, Supplier<String>> models = new ConcurrentHashMap<>();
  private final Map<String, OperatorContext> parts = new ConcurrentSkipListMap<>();

  private OperatorContext(
      ProviderRegistry registry,
      SharedResources resources,
      Settings settings,
      List<String> chain,
      Descriptor descriptor,
      String version,
      Options options) {
    this.registry = registry;
    this.resources = resources;
    this.settings = settings;
    this.chain = chain;
    this.descriptor = descriptor;
    this.version = version;
    this.options = options;
  }

  static OperatorContext root(
      ProviderRegistry registry, SharedResources resources, Settings settings) {
    return new OperatorContext(registry, resources, settings, List.of(), HOST, "", Options.NONE);
  }

  private <T> T create(
      Kind kind,
      Class<T> type,
      String id,
      Options given,
      BiFunction<T, OperatorContext, T> manage) {
    resources.checkOpen();
    ProviderRegistry.Entry entry = registry.find(kind, id);
    if (settings.classic() && entry.descriptor().needsModel()) {
      throw new BadInputException(
          "The %s '%s' needs a model, and the settings allow only classic paths"
              .formatted(kind, id));
    }
    String name = kind + " " + id;
    List<String> longer = new ArrayList<>(chain);
    longer.add(name);
    if (chain.contains(name)) {
      throw new BadInputException("Operators form a cycle: " + String.join(" -> ", longer));
    }
    Options resolved = entry.descriptor().resolve(given);
    String jarVersion = Provenance.versionOf(entry.provider().getClass());
    OperatorContext fresh =
        new OperatorContext(
            registry, resources, settings, longer, entry.descriptor(), jarVersion, resolved);
    // The root lives as long as the toolkit, so it must not hold on to what hosts create.
    OperatorContext scope =
        chain.isEmpty() ? fresh : parts.computeIfAbsent(name + resolved.values(), key -> fresh);
    return manage.apply(type.cast(entry.provider().create(resolved, scope)), scope);
  }

  Provenance provenance() {
    List<Provenance> used = parts.values().stream().map(OperatorContext::provenance).toList();
    Map<String, String> hashes = new HashMap<>();
    models.forEach((name, sha256) -> hashes.put(name, sha256.get()));
    return new Provenance(descriptor.id(), version, options, settings.seed(), hashes, used);
  }

  void checkOpen() {
    resources.checkOpen();
  }

  LanguageGate gate() {
    return new LanguageGate(descriptor, this);
  }

  Optional<Analyzer> findAnalyzer(Locale language) {
    return registry.analyzerFor(language).map(this::sharedAnalyzer);
  }

  @Override
  public List<Descriptor> descriptors(Kind kind) {
    return registry.descriptors(kind);
  }

  @Override
  public Transformer transformer(String id, Options options) {
    return create(
        Kind.TRANSFORMER, Transformer.class, id, options, ManagedOperator.AsTransformer::new);
  }

  @Override
  public Detector detector(String id, Options options) {
    return create(Kind.DETECTOR, Detector.class, id, options, ManagedOperator.AsDetector::new);
  }

  @Override
  public Metric metric(String id, Options options) {
    return create(Kind.METRIC, Metric.class, id, options, ManagedOperator.AsMetric::new);
  }

  @Override
  public Encoder encoder(String id, Options options) {
    return create(Kind.ENCODER, Encoder.class, id, options, ManagedOperator.AsEncoder::new);
  }

  @Override
  public Profiler profiler(String id, Options options) {
    return create(Kind.PROFILER, Profiler.class, id, options, ManagedOperator.AsProfiler::new);
  }

  @Override
  public Analyzer analyzer() {
    return sharedAnalyzer(ProviderRegistry.DEFAULT_ANALYZER);
  }

  @Override
  public Analyzer analyzer(Locale language) {
    return findAnalyzer(language)
        .orElseThrow(
            () ->
                new UnavailableException(
                    "No analyzer for "
                        + LanguageGate.name(language)
                        + " is installed; add a jar that provides one"));
  }

  private Analyzer sharedAnalyzer(String id) {
    return shared(
        Analyzer.class,
        id,
        () ->
            root(registry, resources, settings)
                .create(Kind.ANALYZER, Analyzer.class, id, Options.NONE, (made, scope) -> made));
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public <T> T shared(Class<T> type, String key, Supplier<? extends T> loader) {
    return resources.get(type, key, loader);
  }

  @Override
  public void recordModel(String name, String sha256) {
    models.put(name, () -> sha256);
  }

  @Override
  public void recordModel(String name, Supplier<String> sha256) {
    models.put(name, sha256);
  }
}
