package dev.ductus.transformers.en.tone;

import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.models.RewriteTask;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A style on the scale of formality: its conventions of typing, and then its table of wordings. */
abstract class FormalityStyle implements TargetStyle {
  /** How far a sentence must move to count as done, on the detector's scale of six points. */
  private static final double ENOUGH = 0.5;

  /** How far two models of formality differ about a move. */
  private static final double ERROR = 0.14;

  /** A draft is no clearer for moving further than this. */
  private static final double STRIDE = 1;

  /** The clarity of a draft that has not moved. */
  private static final double IF_UNMOVED = 0.75;

  /**
   * The doubt of a draft with only the conventions, which is there for when a wording reads badly.
   */
  private static final double WITHOUT_WORDINGS = 0.1;

  private static final double WRITER_LEAD = 0.15;
  private static final double DOUBT_PER_NAT = 0.05;

  final Context context;
  private final int sign;
  private final Detector formality;
  private final Transformer contractions;

  /** Creates the style at one end: 1 for formal, and -1 for informal. */
  FormalityStyle(Context context, int sign) {
    this.context = context;
    this.sign = sign;
    this.formality = context.detector("formality");
    this.contractions =
        context.transformer(
            "contractions", Options.of("direction", sign > 0 ? "expand" : "contract"));
  }

  /** Returns the text with what this style always does, however far it has moved. */
  abstract String conventions(String text, SourceSentence passage);

  /** Returns whether a sentence at this {@link #level} is in the style. */
  abstract boolean isInStyle(String sentence, double level);

  @Override
  public final Reach reach() {
    return Reach.REGISTER;
  }

  @Override
  public final Optional<BeamDrafter> drafter() {
    RewriteTask task = sign > 0 ? RewriteTask.FORMAL : RewriteTask.INFORMAL;
    return Optional.of(new BeamDrafter(task, WRITER_LEAD, DOUBT_PER_NAT));
  }

  /** Returns how far a sentence lies towards this style, from -3 to 3. */
  private double level(String sentence) {
    return sign * formality.detect(Document.of(sentence)).score("formality").asDouble().orElse(0);
  }

  final String contractions(String sentence) {
    // That transformer leaves quotations alone, and here the locks see to those.
    Document unquoted = Document.of(sentence.replace('"', ' '));
    return Document.of(sentence).apply(contractions.propose(unquoted).edits()).text();
  }

  /** A short, plain sentence is in the style if the text around it is. */
  @Override
  public final List<Need> needs(Document document, List<Span> sentences) {
    double[] levels = new double[sentences.size()];
    double sum = 0;
    for (int i = 0; i < levels.length; i++) {
      Cancellation.check();
      levels[i] = level(sentences.get(i).of(document.text()));
      sum += levels[i] * sentences.get(i).length();
    }
    double whole = sum / Math.max(1, sentences.stream().mapToInt(Span::length).sum());
    List<Need> needs = new ArrayList<>();
    for (int i = 0; i < levels.length; i++) {
      Cancellation.check();
      String sentence = Detokenizer.natural(sentences.get(i).of(document.text()));
      String stop = new SourceSentence(document, sentences.get(i)).isHeading() ? "." : "";
      boolean fine =
          sentence.codePoints().noneMatch(Character::isLetter)
              || isInStyle(sentence + stop, Math.max(whole, levels[i]));
      needs.add(fine ? Need.NOTHING : Need.REWRITE);
    }
    return needs;
  }

  @Override
  public final List<Site> sites(String sentence) {
    return WordingTable.of(context, id()).find(sentence, context);
  }

  @Override
  public final List<Draft> drafts(SourceSentence passage) {
    return List.of(
        new Draft(polish(passage, passage.plain()), Origin.RULES, 0),
        new Draft(conventions(passage.plain(), passage), Origin.CONVENTIONS, WITHOUT_WORDINGS));
  }

  @Override
  public final boolean offers(String word) {
    return WordingTable.of(context, id()).offers(word);
  }

  /** Returns the sentence with the conventions, wherever no lock forbids them. */
  final String retyped(String sentence, SourceSentence passage) {
    return Detokenizer.natural(passage.settle(conventions(sentence, passage), true));
  }

  /** Returns the text in this style's wordings. */
  final String reword(String text) {
    return SentenceEditor.apply(text, SentenceEditor.usual(sites(text)));
  }

  /**
   * Returns whether a draft has moved far enough from the sentence as typed, or is in the style.
   */
  boolean isDone(SourceSentence passage, String draft) {
    double level = level(draft);
    return level - level(Detokenizer.natural(passage.typed())) >= ENOUGH || isInStyle(draft, level);
  }

  @Override
  public final List<Verdict> judge(SourceSentence passage, List<String> drafts) {
    double typed = level(Detokenizer.natural(passage.typed()));
    double retyped = level(retyped(passage.plain(), passage));
    List<Verdict> verdicts = new ArrayList<>();
    for (String draft : drafts) {
      double level = level(draft);
      verdicts.add(
          new Verdict(
              level - retyped > -ERROR,
              isDone(passage, draft),
              IF_UNMOVED + (1 - IF_UNMOVED) * Math.min(1, (level - typed) / STRIDE)));
    }
    return verdicts;
  }
}
