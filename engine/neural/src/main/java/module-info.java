/** Runs models for the built-in operators. Adding it turns their neural paths on. */
open module dev.ductus.neural {
  // It is open because its data files are read through other modules.

  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.ductus.models;
  requires com.google.common;
  requires com.google.protobuf;
  requires com.microsoft.onnxruntime;
  requires java.net.http;
  requires org.slf4j;
  requires org.tribuo.util.onnx;
  requires static com.google.auto.service;
  requires static transitive org.jspecify;

  exports dev.ductus.neural.endpoint to
      dev.ductus.jobs;
  exports dev.ductus.neural.store to
      dev.ductus.jobs;

  provides dev.ductus.models.ModelRuntime with
      dev.ductus.neural.OnnxModelRuntime;
}
