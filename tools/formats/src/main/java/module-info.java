/** Corpora and the shared tasks' layouts. Hosts reach them through {@code dev.ductus.jobs}. */
module dev.ductus.formats {
  requires transitive dev.ductus;
  requires transitive dev.ductus.documents;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires dev.ductus.stylometry;
  requires java.xml;
  requires org.apache.commons.csv;
  requires static transitive org.jspecify;

  exports dev.ductus.formats to
      dev.ductus.jobs;
}
