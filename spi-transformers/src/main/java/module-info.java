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
      dev.ductus.transformers.connectives.AdverbsProvider,
      dev.ductus.transformers.connectives.ConnectivesProvider,
      dev.ductus.transformers.contractions.ContractionsProvider,
      dev.ductus.transformers.mask.MaskProvider,
      dev.ductus.transformers.mask.RiskProvider,
      dev.ductus.transformers.numbers.NumbersProvider,
      dev.ductus.transformers.redact.RedactProvider,
      dev.ductus.transformers.rules.RuleProvider.Phrases,
      dev.ductus.transformers.rules.RuleProvider.Vocabulary,
      dev.ductus.transformers.rules.RuleProvider.Phrasal,
      dev.ductus.transformers.rules.RuleProvider.Fillers,
      dev.ductus.transformers.rules.RuleProvider.That,
      dev.ductus.transformers.rules.RuleProvider.Commas,
      dev.ductus.transformers.rules.RuleProvider.Relatives,
      dev.ductus.transformers.rules.RuleProvider.Order,
      dev.ductus.transformers.rules.RuleProvider.Voice,
      dev.ductus.transformers.rules.RuleProvider.Possessives,
      dev.ductus.transformers.sentences.SentenceLengthProvider,
      dev.ductus.transformers.style.StyleProvider.ToCivil,
      dev.ductus.transformers.style.StyleProvider.ToFormal,
      dev.ductus.transformers.style.StyleProvider.ToInformal,
      dev.ductus.transformers.style.StyleProvider.ToPositive,
      dev.ductus.transformers.style.StyleProvider.ToNegative,
      dev.ductus.transformers.style.TransferProvider,
      dev.ductus.transformers.synonyms.EmbeddingProvider,
      dev.ductus.transformers.synonyms.PaperProvider,
      dev.ductus.transformers.synonyms.SynonymsProvider,
      dev.ductus.transformers.synonyms.WordNetProvider,
      dev.ductus.transformers.typography.TypographyProvider;
}
