/** What the built-in operators ask of a model, in pure Java. */
module dev.ductus.models {
  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.ductus;
  requires com.google.common;
  requires org.slf4j;
  requires static transitive org.jspecify;

  exports dev.ductus.models;
  exports dev.ductus.models.graph;
  exports dev.ductus.models.tensor;
  exports dev.ductus.models.tokens;

  uses dev.ductus.models.ModelRuntime;
}
