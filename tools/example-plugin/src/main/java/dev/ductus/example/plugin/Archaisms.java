package dev.ductus.example.plugin;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Options;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The transformer {@code archaisms}. It keeps meaning, so {@code mask} draws on it. */
@AutoService(TransformerProvider.class)
public final class Archaisms implements TransformerProvider {
  private static final Map<String, String> MODERN =
      Map.of("betwixt", "between", "oftentimes", "often", "mayhap", "perhaps", "ere", "before");
  private static final Pattern WORD =
      Pattern.compile("\\b(?:" + String.join("|", MODERN.keySet()) + ")\\b");
  private static final Reason REASON = new Reason("archaisms", "Replaces an old word");

  /** Called by the service loader. */
  public Archaisms() {}

  @Override
  public Descriptor describe() {
    return Descriptor.of("archaisms", "Replaces old words by today's.")
        .keepingMeaning()
        .withExample(Options.NONE, "It fell betwixt the boards.", "It fell between the boards.")
        .withExample(Options.NONE, "We were here.", "We were here.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    return document -> Proposal.of(edits(document));
  }

  private static List<Edit> edits(Document document) {
    return WORD.matcher(document.text())
        .results()
        .map(
            word ->
                Edit.of(
                    new Span(word.start(), word.end()),
                    MODERN.getOrDefault(word.group(), word.group()),
                    REASON))
        .filter(document::allows)
        .toList();
  }
}
