package dev.ductus.transformers.en.typography;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.InvisibleCharacters;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Convention;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.en.syntax.EditComposer;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.en.typography.Respeller.Respelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Sets each convention to one variant throughout, since a mixture would itself be a mark. */
final class TypographyTransformer implements Transformer {
  static final String AUTO = "auto";
  static final String KEEP = "keep";

  private static final Reason INVISIBLE =
      new Reason("typography/invisible", "Removes invisible characters");

  /** In Markdown an indent makes code, and paragraphs need their blank line. */
  private static final Pattern MARKDOWN = Pattern.compile("(?m)^#{1,6} |^[-*] |`|\\*\\*|]\\(");

  private final Context context;
  private final Map<Convention, String> wanted;
  private final Fingerprint known;

  TypographyTransformer(Context context, Map<Convention, String> wanted, Author author) {
    this.context = context;
    this.wanted = wanted;
    this.known = Fingerprint.of(author, context.analyzer());
  }

  @Override
  public Transformer fit(Author author) {
    return new TypographyTransformer(context, wanted, author);
  }

  @Override
  public Proposal propose(Document document) {
    if (!context.analyzer().understands(document)) {
      return Proposal.refuse(EnglishTransformer.NOT_ENGLISH);
    }
    // Each pass reads what the last left, since a hidden mark would hide a dash or a spelling.
    String text = document.text();
    List<Span> marks = InvisibleCharacters.find(text);
    List<Edit> unseen = new ArrayList<>(WhitespaceCleaner.plain(text));
    marks.forEach(run -> unseen.add(Edit.of(run, "", INVISIBLE)));
    Document plain = document.withoutHistory().apply(unseen);
    Document tidy = tidy(plain);
    Respelling spelling = respell(tidy);
    List<Edit> retyping = new ArrayList<>(spelling.edits());
    retyping.addAll(retype(tidy));
    Document typed = tidy.apply(Edit.compatible(retyping));

    // A retyping that took in a locked mark falls, and the mark must still go.
    List<Edit> edits = new ArrayList<>(EditComposer.of(List.of(), typed));
    edits.removeIf(edit -> !document.allows(edit));
    edits.addAll(unseen);
    Proposal proposal = Proposal.of(Edit.compatible(edits));
    int removed = marks.stream().mapToInt(run -> text.codePointCount(run.start(), run.end())).sum();
    if (removed > 0) {
      proposal =
          proposal.withWarning(
              "Removed " + removed + " invisible characters, which can mark a copy");
    }
    return spelling.left() == 0
        ? proposal
        : proposal.withWarning(
            "Words that keep their regional spelling, since they are locked or in doubt: "
                + spelling.left());
  }

  /**
   * Returns the variant that {@code auto} sets whatever the writer's habit, if there is one. HTML,
   * Markdown or DOCX would drop the others, and few writers use them.
   */
  static Optional<String> plainest(Convention convention) {
    return switch (convention) {
      case SPACING -> Optional.of("single");
      case PARAGRAPHS -> Optional.of("blank-line");
      case INDENT -> Optional.of("none");
      default -> Optional.empty();
    };
  }

  private Document tidy(Document document) {
    boolean single = List.of(AUTO, "single").contains(choice(Convention.SPACING));
    Document locked = FactLocks.of(context).lockVerbatim(document);
    List<Edit> edits = WhitespaceCleaner.tidy(document.text(), single);
    return document.apply(Edit.compatible(edits.stream().filter(locked::allows).toList()));
  }

  private List<Edit> retype(Document document) {
    String text = document.text();
    Fingerprint own = Fingerprint.of(document, context.analyzer());
    List<Edit> edits = new ArrayList<>();
    for (Convention convention : EnumSet.complementOf(EnumSet.of(Convention.SPELLING))) {
      String choice = choice(convention);
      boolean layout = convention == Convention.PARAGRAPHS || convention == Convention.INDENT;
      if (!choice.equals(KEEP) && !(layout && choice.equals(AUTO) && keepsLayout(text))) {
        String variant =
            choice.equals(AUTO)
                ? plainest(convention).orElseGet(() -> leastLike(convention, own))
                : choice;
        String name = convention.name().toLowerCase(Locale.ROOT);
        Reason reason = new Reason("typography/" + name, "Sets " + name + " to " + variant);
        ConventionVariants.retype(text, convention, variant)
            .forEach(part -> edits.add(new Edit(List.of(part), reason)));
      }
    }
    return edits.stream().filter(FactLocks.of(context).lock(document)::allows).toList();
  }

  /**
   * Left to itself it spells the British way only for an American writer, and only if every word
   * can follow. Otherwise it spells the American way, where each word has one answer.
   */
  private Respelling respell(Document document) {
    String choice = choice(Convention.SPELLING);
    if (choice.equals(KEEP)) {
      return Respelling.NONE;
    }
    Respeller respeller = new Respeller(document, context);
    if (!choice.equals(AUTO)) {
      return choice.equals("british") ? respeller.toBritish() : respeller.toAmerican();
    }
    Respelling american = respeller.toAmerican();
    Respelling british = respeller.toBritish();
    double lean =
        uses(known, Convention.SPELLING, "american") - uses(known, Convention.SPELLING, "british");
    boolean isAmerican = lean == 0 ? british.edits().size() > american.edits().size() : lean > 0;
    return isAmerican && british.left() == 0 ? british : american;
  }

  private String choice(Convention convention) {
    return wanted.getOrDefault(convention, AUTO);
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
