/** The jobs over HTTP, and a page on which to review a masked text. */
module dev.ductus.server {
  requires transitive dev.ductus.jobs;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires org.eclipse.jetty.server;
  requires org.slf4j;
  requires static com.google.errorprone.annotations;
  requires static transitive org.jspecify;

  exports dev.ductus.server;
}
