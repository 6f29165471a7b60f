/** Whole jobs, from files to reports, JSON and HTML. */
module dev.ductus.jobs {
  requires transitive dev.ductus;
  requires transitive dev.ductus.detectors;
  requires transitive dev.ductus.documents;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires dev.ductus.formats;
  requires dev.ductus.language;
  requires dev.ductus.metrics;
  requires dev.ductus.models;
  requires dev.ductus.stylometry;
  requires io.github.javadiffutils;
  requires java.desktop;
  requires org.jsoup;
  requires static com.google.errorprone.annotations;
  requires static dev.ductus.neural;
  requires static org.apache.xmlgraphics.batik.svggen;
  requires static transitive org.jspecify;
  requires static xchart;

  exports dev.ductus.jobs;

  opens dev.ductus.jobs to
      com.fasterxml.jackson.databind;

  uses dev.ductus.models.ModelRuntime;
}
