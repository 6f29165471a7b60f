package dev.ductus.transformers.typography;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.Invisibles;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Convention;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.syntax.EnglishTransformer;
import dev.ductus.transformers.syntax.Facts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Sets each convention to one variant throughout, since a mixture would itself be a mark. */
final class Typography implements Transformer {
  static final String AUTO = "auto";
  static final String KEEP = "keep";

  private static final Reason INVISIBLE =
      new Reason("typography/invisible", "Removes invisible characters");

  /** In Markdown an indent makes code, and paragraphs need their blank line. */
  private static final Pattern MARKDOWN = Pattern.compile("(?m)^#{1,6} |^[-*] |`|\\*\\*|]\\(");

  private final Context context;
  private final Map<Convention, String> wanted;
  private final Fingerprint known;

  Typography(Context context, Map<Convention, String> wanted, Author author) {
    this.context = context;
    this.wanted = wanted;
    this.known = Fingerprint.of(author, context.analyzer());
  }

  @Override
  public Transformer fit(Author author) {
    return new Typography(context, wanted, author);
  }

  @Override
  public Proposal propose(Document document) {
    if (!context.analyzer().understands(document)) {
      return Proposal.refuse(EnglishTransformer.NOT_ENGLISH);
    }
    String text = document.text();
    List<Edit> edits = new ArrayList<>();
    int marks = 0;
    for (Span run : Invisibles.find(text)) {
      edits.add(Edit.of(run, "", INVISIBLE));
      marks += text.codePointCount(run.start(), run.end());
    }
    Fingerprint own = Fingerprint.of(document, context.analyzer());
    for (Convention convention : Convention.values()) {
      String choice = wanted.getOrDefault(convention, AUTO);
      boolean layout = convention == Convention.PARAGRAPHS || convention == Convention.INDENT;
      if (!choice.equals(KEEP) && !(layout && choice.equals(AUTO) && keepsLayout(text))) {
        String variant = choice.equals(AUTO) ? leastLike(convention, own) : choice;
        String name = convention.name().toLowerCase(Locale.ROOT);
        Reason reason = new Reason("typography/" + name, "Sets " + name + " to " + variant);
        Variants.retype(text, convention, variant)
            .forEach(part -> edits.add(new Edit(List.of(part), reason)));
      }
    }
    edits.addAll(Whitespace.tidy(text));
    Document locked = Facts.of(context).lock(document);
    Proposal proposal =
        Proposal.of(Edit.compatible(edits.stream().filter(locked::allows).toList()));
    return marks == 0
        ? proposal
        : proposal.withWarning("Removed " + marks + " invisible characters, which can mark a copy");
  }

  /**
   * Returns the commonest variant that the writer uses least: in known texts, or failing those
   * here.
   */
  private String leastLike(Convention convention, Fingerprint own) {
    Fingerprint evidence =
        convention.variants().stream().anyMatch(v -> uses(known, convention, v) > 0) ? known : own;
    return convention.variants().stream()
        .min(Comparator.comparingDouble(variant -> uses(evidence, convention, variant)))
        .orElseThrow();
  }

  private static boolean keepsLayout(String text) {
    return text.strip().lines().count() < 2 || MARKDOWN.matcher(text).find();
  }

  /** Quotes and apostrophes are counted together, so that they end up matching. */
  private static double uses(Fingerprint writer, Convention convention, String variant) {
    List<Convention> counted =
        convention == Convention.QUOTES || convention == Convention.APOSTROPHES
            ? List.of(Convention.QUOTES, Convention.APOSTROPHES)
            : List.of(convention);
    return counted.stream().mapToDouble(c -> writer.count(Trait.TYPING, c.key(variant))).sum();
  }

  @Override
  public void preload() {
    context.analyzer().preload();
  }
}
