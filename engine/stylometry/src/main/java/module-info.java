/** Style features, authors' profiles and background statistics. */
open module dev.ductus.stylometry {
  // It is open because its data files are read through other modules.

  requires transitive dev.ductus;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires dev.ductus.language;
  requires static com.google.auto.service;
  requires static com.google.errorprone.annotations;
  requires static transitive org.jspecify;

  exports dev.ductus.stylometry.profiles;
  exports dev.ductus.stylometry to
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics,
      dev.ductus.jobs;
  exports dev.ductus.stylometry.habits to
      dev.ductus.transformers,
      dev.ductus.detectors,
      dev.ductus.metrics;

  provides dev.ductus.spi.ProfilerProvider with
      dev.ductus.stylometry.FingerprintProvider;
}
