/** The operators that compare a text with its rewrite, and the shared tasks' measures. */
open module dev.ductus.metrics {
  // It is open because its data files are read through other modules.

  requires transitive dev.ductus;
  requires com.google.common;
  requires dev.ductus.language;
  requires dev.ductus.learning;
  requires dev.ductus.models;
  requires dev.ductus.stylometry;
  requires static com.google.auto.service;
  requires static transitive org.jspecify;

  exports dev.ductus.metrics.measures;

  provides dev.ductus.spi.MetricProvider with
      dev.ductus.metrics.content.ContentProvider,
      dev.ductus.metrics.fluency.FluencyProvider,
      dev.ductus.metrics.en.meaning.FidelityProvider,
      dev.ductus.metrics.en.meaning.MeaningProvider,
      dev.ductus.metrics.model.PairClassifierProvider,
      dev.ductus.metrics.safety.SafetyProvider,
      dev.ductus.metrics.style.StyleSimilarityProvider,
      dev.ductus.metrics.transfer.AggregateProvider,
      dev.ductus.metrics.transfer.AttributeProvider;
}
