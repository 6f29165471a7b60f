/** What the built-in operators ask of a model, in pure Java. */
module dev.ductus.models {
  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.ductus;
  requires com.google.common;
  requires org.slf4j;
  requires static transitive org.jspecify;

  exports dev.ductus.models to
      dev.ductus.neural,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics,
      dev.ductus.jobs;
  exports dev.ductus.models.graph to
      dev.ductus.neural,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics,
      dev.ductus.jobs;
  exports dev.ductus.models.tensor to
      dev.ductus.neural,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics,
      dev.ductus.jobs;
  exports dev.ductus.models.tokens to
      dev.ductus.neural,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics,
      dev.ductus.jobs;

  uses dev.ductus.models.ModelRuntime;
}
