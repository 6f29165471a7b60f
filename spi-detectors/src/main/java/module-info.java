/** The operators that judge a text, and the types of their reports. */
open module dev.ductus.detectors {
  // It is open because its data files are read through other modules.

  requires transitive dev.ductus;
  requires com.carrotsearch.hppc;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires com.google.i18n.phonenumbers.libphonenumber;
  requires dev.ductus.language;
  requires dev.ductus.learning;
  requires dev.ductus.models;
  requires dev.ductus.stylometry;
  requires org.apache.lucene.analysis.common;
  requires org.apache.lucene.core;
  requires static com.google.auto.service;
  requires static transitive org.jspecify;

  exports dev.ductus.detectors.authorship;
  exports dev.ductus.detectors.changes;
  exports dev.ductus.detectors.style;
  exports dev.ductus.detectors.style.counts to
      dev.ductus.jobs;
  exports dev.ductus.detectors.style.geometry to
      dev.ductus.jobs;

  // What trains the models. Those jars declare no module, and so are named after their files.
  exports dev.ductus.detectors.changes.model to
      ductus.cli,
      ductus.evaluation,
      ductus.training;
  exports dev.ductus.detectors.style.model to
      ductus.cli,
      ductus.evaluation,
      ductus.training;
  exports dev.ductus.detectors.verifiers.calibration to
      ductus.cli,
      ductus.evaluation,
      ductus.training;

  provides dev.ductus.spi.DetectorProvider with
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfFusion,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfBurrowsDelta,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfCosineDelta,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfCharacterSvm,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfImpostors,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfUnmasking,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfPpm,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfLambdaG,
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfStyleVectors,
      dev.ductus.detectors.changes.detector.ChangesProvider,
      dev.ductus.detectors.changes.detector.MachineProvider,
      dev.ductus.detectors.identifiers.IdentifiersProvider,
      dev.ductus.detectors.model.ClassifierProvider,
      dev.ductus.detectors.en.tone.ToneProvider.OfFormality,
      dev.ductus.detectors.en.tone.ToneProvider.OfToxicity,
      dev.ductus.detectors.en.tone.ToneProvider.OfPolarity;
  provides dev.ductus.spi.EncoderProvider with
      dev.ductus.detectors.model.SentenceEncoderProvider,
      dev.ductus.detectors.encoders.HabitsProvider,
      dev.ductus.detectors.encoders.StyleEncoderProvider;
  provides dev.ductus.spi.ProfilerProvider with
      dev.ductus.detectors.verifiers.AuthorshipProviders.OfCounts,
      dev.ductus.detectors.encoders.StyleProfilerProvider;
}
