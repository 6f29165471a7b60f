/** The operators that rewrite a text. Hosts reach them by id. */
open module dev.ductus.transformers {
  // It is open because its data files are read through other modules.

  requires com.google.common;
  requires dev.ductus;
  requires dev.ductus.language;
  requires dev.ductus.learning;
  requires dev.ductus.models;
  requires dev.ductus.stylometry;
  requires io.github.javadiffutils;
  requires static com.google.auto.service;
  requires static transitive org.jspecify;

  provides dev.ductus.spi.TransformerProvider with
      dev.ductus.transformers.en.connectives.AdverbsProvider,
      dev.ductus.transformers.en.connectives.ConnectivesProvider,
      dev.ductus.transformers.en.contractions.ContractionsProvider,
      dev.ductus.transformers.mask.MaskProvider,
      dev.ductus.transformers.mask.RiskProvider,
      dev.ductus.transformers.en.numbers.NumbersProvider,
      dev.ductus.transformers.en.referents.ReferentsProvider,
      dev.ductus.transformers.en.paraphrase.ParaphraseProvider,
      dev.ductus.transformers.redact.RedactProvider,
      dev.ductus.transformers.en.rules.RuleProvider.Phrases,
      dev.ductus.transformers.en.rules.RuleProvider.Vocabulary,
      dev.ductus.transformers.en.rules.RuleProvider.Phrasal,
      dev.ductus.transformers.en.rules.RuleProvider.Fillers,
      dev.ductus.transformers.en.rules.RuleProvider.That,
      dev.ductus.transformers.en.rules.RuleProvider.Commas,
      dev.ductus.transformers.en.rules.RuleProvider.Relatives,
      dev.ductus.transformers.en.rules.RuleProvider.Order,
      dev.ductus.transformers.en.rules.RuleProvider.Voice,
      dev.ductus.transformers.en.rules.RuleProvider.Possessives,
      dev.ductus.transformers.en.sentences.SentenceLengthProvider,
      dev.ductus.transformers.en.spelling.SpellingProvider,
      dev.ductus.transformers.en.tone.TargetStyleProvider.ToCivil,
      dev.ductus.transformers.en.tone.TargetStyleProvider.ToFormal,
      dev.ductus.transformers.en.tone.TargetStyleProvider.ToInformal,
      dev.ductus.transformers.en.tone.TargetStyleProvider.ToPositive,
      dev.ductus.transformers.en.tone.TargetStyleProvider.ToNegative,
      dev.ductus.transformers.en.tone.TransferProvider,
      dev.ductus.transformers.en.synonyms.EmbeddingProvider,
      dev.ductus.transformers.en.synonyms.PaperProvider,
      dev.ductus.transformers.en.synonyms.SynonymsProvider,
      dev.ductus.transformers.en.synonyms.WordNetProvider,
      dev.ductus.transformers.en.typography.TypographyProvider;
}
