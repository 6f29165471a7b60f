package dev.ductus.transformers.en.tone;

import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.Words;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.language.en.tone.SubstitutionTable;
import dev.ductus.language.en.tone.SubstitutionTable.Side;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.models.RewriteTask;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A style on the scale of formality. A draft first gets the style's conventions, and then its most
 * telling wordings, one by one, until it has moved far enough.
 */
abstract class FormalityStyle implements TargetStyle {
  /** How far a rewrite aims to move a sentence, on the detector's scale of six points. */
  private static final double STRIDE = 0.9;

  /** How far it must move to count as done. */
  private static final double ENOUGH = 0.5;

  /** How far two models of formality differ about a move. */
  private static final double ERROR = 0.14;

  private static final double LEAST_GAIN = 0.01;
  private static final int SAMPLES = 2;

  /** A table cannot see a word's sense, so its wordings read worse than a model's. */
  private static final double DOUBT_OF_WORDING = 0.04;

  private static final Pattern NAME = Pattern.compile("\\p{Lu}\\p{Ll}");

  /** A text and its {@link #level}. */
  private record Step(String text, double level) {}

  private record Gain(Replacement wording, double level) {}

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
  public final ModelDrafter drafter() {
    return new ChatDrafter(sign > 0 ? RewriteTask.FORMAL : RewriteTask.INFORMAL, SAMPLES, context);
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
          Words.spans(sentence).isEmpty() || isInStyle(sentence + stop, Math.max(whole, levels[i]));
      needs.add(fine ? Need.NOTHING : Need.REWRITE);
    }
    return needs;
  }

  @Override
  public List<Site> sites(String sentence) {
    List<Site> found = table().find(sentence, sign > 0 ? Side.LEFT : Side.RIGHT);
    return new SenseCheck(context)
        .filter(sentence, found).stream()
            .filter(
                site ->
                    !NAME.matcher(sentence)
                        .region(Math.max(1, site.span().start()), site.span().end())
                        .find())
            .toList();
  }

  private SubstitutionTable table() {
    return BundledTables.get(context, "formality");
  }

  @Override
  public final List<Draft> drafts(SourceSentence passage) {
    return polish(passage, passage.plain());
  }

  @Override
  public final List<Draft> polish(SourceSentence passage, String draft) {
    String typed = conventions(draft, passage);
    String worded = reword(typed, level(passage.plain()) + STRIDE).text();
    return List.of(
        new Draft(typed, Origin.CONVENTIONS, 0), new Draft(worded, Origin.RULES, DOUBT_OF_WORDING));
  }

  /** Takes the wordings that each move the text most, until it is at the goal. */
  private Step reword(String text, double goal) {
    Step best = new Step(text, level(text));
    if (best.level() >= goal) {
      return best;
    }
    List<Gain> gains = new ArrayList<>();
    for (Site site : sites(text)) {
      site.options().stream()
          .limit(2)
          .map(option -> new Replacement(site.span(), option))
          .map(wording -> new Gain(wording, level(SentenceEditor.apply(text, List.of(wording)))))
          .max(Comparator.comparingDouble(Gain::level))
          .ifPresent(gains::add);
    }
    double floor = best.level() + LEAST_GAIN;
    gains.removeIf(gain -> gain.level() < floor);
    gains.sort(Comparator.comparingDouble(gain -> -gain.level()));
    List<Replacement> taken = new ArrayList<>();
    for (int i = 0; i < gains.size() && best.level() < goal; i++) {
      taken.add(gains.get(i).wording());
      String next = SentenceEditor.apply(text, taken);
      best = new Step(next, i == 0 ? gains.get(i).level() : level(next));
    }
    return best;
  }

  @Override
  public final boolean offers(String word) {
    return table().offers(word);
  }

  @Override
  public final List<Verdict> judge(List<String> sentences, List<String> drafts) {
    Map<String, Double> starts = new HashMap<>();
    List<Verdict> verdicts = new ArrayList<>();
    for (int i = 0; i < drafts.size(); i++) {
      double level = level(drafts.get(i));
      double moved = level - starts.computeIfAbsent(sentences.get(i), this::level);
      verdicts.add(
          new Verdict(
              moved > -ERROR,
              moved >= ENOUGH || isInStyle(drafts.get(i), level),
              // A draft that falls short is still the better for each step.
              0.5 + 0.5 * TargetStyle.clarity((moved - ENOUGH) / ERROR)));
    }
    return verdicts;
  }
}
