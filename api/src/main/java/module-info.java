/** Documents, edits, operators, pipelines and their discovery. */
module dev.ductus {
  requires org.slf4j;
  requires static transitive org.jspecify;

  exports dev.ductus;
  exports dev.ductus.spi;

  uses dev.ductus.spi.AnalyzerProvider;
  uses dev.ductus.spi.DetectorProvider;
  uses dev.ductus.spi.EncoderProvider;
  uses dev.ductus.spi.MetricProvider;
  uses dev.ductus.spi.ProfilerProvider;
  uses dev.ductus.spi.TransformerProvider;
}
