/**
 * Words in any language, and English sentences and tags, which hosts reach through {@code
 * dev.ductus.Analyzer}.
 */
open module dev.ductus.language {
  // It is open because its data files are read through other modules.

  requires transitive dev.ductus;
  requires com.google.common;
  requires dev.ductus.learning;
  requires extjwnl;
  requires org.apache.lucene.analysis.common;
  requires org.apache.lucene.core;
  requires org.apache.opennlp.tools;
  requires static com.google.auto.service;
  requires static transitive org.jspecify;

  exports dev.ductus.language to
      dev.ductus.stylometry,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics,
      dev.ductus.jobs;
  exports dev.ductus.language.en to
      dev.ductus.stylometry,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;
  exports dev.ductus.language.en.tone to
      dev.ductus.stylometry,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;

  provides dev.ductus.spi.AnalyzerProvider with
      dev.ductus.language.en.EnglishProvider;
}
