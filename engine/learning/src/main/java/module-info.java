/** Vector arithmetic, regression, kernel methods and boosted trees. */
module dev.ductus.learning {
  requires com.google.common;
  requires dev.ductus;
  requires ejml.core;
  requires ejml.ddense;
  requires static transitive org.jspecify;

  exports dev.ductus.learning to
      dev.ductus.language,
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics,
      ductus.evaluation,
      ductus.training;

  // Boosted models are stored as JSON.
  opens dev.ductus.learning to
      com.fasterxml.jackson.databind;
}
