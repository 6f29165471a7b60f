package dev.ductus.transformers.redact;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Descriptor;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Evidence;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Provides {@code redact}, which blanks out what the detector {@code identifiers} finds. */
@AutoService(TransformerProvider.class)
public final class RedactProvider implements TransformerProvider {
  private static final List<String> ALL =
      List.of(
          "sign-off",
          "contact",
          "link-parameter",
          "look-alike",
          "name",
          "misspelling",
          "topic-word");
  private static final Set<String> REMOVED = Set.of("sign-off", "link-parameter");
  private static final Option<List<String>> KINDS =
      Option.names("kinds", "Any of " + String.join(", ", ALL) + "; by default all.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("redact", "Blanks out names, addresses and words that point to a writer.")
        .withOptions(KINDS)
        .withExample(Options.NONE, "Ask Maria Lopez today.", "Ask [NAME] today.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    List<String> kinds = options.get(KINDS);
    for (String kind : kinds) {
      if (!ALL.contains(kind)) {
        throw new BadInputException("Cannot redact '" + kind + "'; the kinds are " + ALL);
      }
    }
    return new Redactor(context.detector("identifiers"), kinds.isEmpty() ? ALL : kinds);
  }

  private record Redactor(Detector finder, List<String> kinds) implements Transformer {
    @Override
    public Transformer fit(Author author) {
      return new Redactor(finder.fit(Corpus.of("author", author)), kinds);
    }

    @Override
    public Proposal propose(Document document) {
      Detection found = finder.detect(document);
      List<Edit> edits = new ArrayList<>();
      for (Evidence item : found.evidence()) {
        if (kinds.contains(item.label())) {
          item.spans().forEach(span -> edits.add(blank(span, item.label())));
        }
      }
      Proposal proposal =
          Proposal.of(Edit.compatible(edits.stream().filter(document::allows).toList()));
      for (String kind : kinds) {
        if (found.score(kind) instanceof Score.Abstention why) {
          proposal = proposal.withWarning("No search for '" + kind + "'. " + why.reason());
        }
      }
      return proposal;
    }

    private static Edit blank(Span span, String kind) {
      String label = kind.equals("name") || kind.equals("contact") ? kind : "word";
      return Edit.of(
          span,
          REMOVED.contains(kind) ? "" : "[" + label.toUpperCase(Locale.ROOT) + "]",
          new Reason("redact/" + kind, "Redacts what points to the writer"));
    }

    @Override
    public void preload() {
      finder.preload();
    }
  }
}
