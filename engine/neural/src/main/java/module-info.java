/** Runs models for the built-in operators. Adding it turns their neural paths on. */
open module dev.ductus.neural {
  // It is open because its data files are read through other modules.

  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.ductus;
  requires com.google.common;
  requires com.google.protobuf;
  requires com.microsoft.onnxruntime;
  requires org.slf4j;
  requires org.tribuo.util.onnx;
  requires static transitive org.jspecify;

  exports dev.ductus.neural to
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;
  exports dev.ductus.neural.graph to
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;
  exports dev.ductus.neural.store to
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;
  exports dev.ductus.neural.tensor to
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;
  exports dev.ductus.neural.tokenizer to
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;
}
