package dev.ductus.transformers.en.synonyms;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Transformer;
import dev.ductus.language.en.WordNet;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.en.syntax.EditComposer;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.vectors.WordVectors;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The paper's three steps in order: words, contractions and sentence length. */
record PaperMasker(Context context, Variant variant, Optional<Path> file, Author author)
    implements Transformer {
  enum Variant {
    WORDNET,
    EMBEDDING
  }

  @Override
  public Transformer fit(Author writer) {
    return new PaperMasker(context, variant, file, writer);
  }

  @Override
  public Proposal propose(Document input) {
    if (!context.analyzer().understands(input)) {
      return Proposal.refuse(EnglishTransformer.NOT_ENGLISH);
    }
    List<String> warnings = new ArrayList<>();
    Document document = FactLocks.of(context).lock(input.withoutHistory());
    Author writer = author;
    if (Fingerprint.of(author, context.analyzer()).total(Trait.WORDS) == 0) {
      writer = Author.of(document);
      warnings.add("With no known texts, the habits come from this text alone: it protects less");
    }
    NeuralAttempt<WordVectors> vectors = vectors(warnings);
    Thesaurus thesaurus =
        variant == Variant.WORDNET
            ? new WordNetThesaurus(WordNet.of(context))
            : VectorThesaurus.of(context, file);
    List<Edit> words =
        new PaperReplacement(context, thesaurus, vectors.value(), writer, document).replaceWords();
    Document result = document.apply(words);
    for (String step : List.of("contractions", "sentence-length")) {
      result = result.apply(context.transformer(step).fit(writer).propose(result).edits());
    }
    Proposal proposal = Proposal.of(EditComposer.of(words, result));
    return vectors.report(warnings.stream().reduce(proposal, Proposal::withWarning, (a, b) -> b));
  }

  private NeuralAttempt<WordVectors> vectors(List<String> warnings) {
    if (variant == Variant.EMBEDDING || file.isPresent()) {
      return new NeuralAttempt<>(WordVectors.load(context, file), Optional.empty());
    }
    String effect = "The word mover's distance was left out";
    if (context.settings().classic()) {
      warnings.add(effect + ": The settings allow only classic paths, and no model");
    }
    return NeuralAttempt.of(
        context.settings(),
        "mask-paper",
        effect,
        () -> WordVectors.load(context, file),
        () -> word -> Optional.empty());
  }
}
