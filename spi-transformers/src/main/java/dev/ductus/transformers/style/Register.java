package dev.ductus.transformers.style;

import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.Words;
import dev.ductus.language.tone.Detokenizer;
import dev.ductus.language.tone.Swaps;
import dev.ductus.language.tone.Swaps.Side;
import dev.ductus.language.tone.Swaps.Site;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A style on the scale of formality. A draft first gets the style's conventions, and then its most
 * telling wordings, one by one, until it has moved far enough.
 */
abstract class Register implements Style {
  /** How far a rewrite aims to move a sentence, on the detector's scale of six points. */
  private static final double STRIDE = 1.4;

  /** How far it must move to count as done. */
  private static final double ENOUGH = 1;

  private static final double PER_POINT = 0.4;
  private static final double LEAST_GAIN = 0.01;

  /** What a model may add to any sentence. Other words must be synonyms, or a site's options. */
  private static final Set<String> MANNERS =
      Set.of(
          ("please may ask like recommend suggest advise believe advisable necessary possible"
                  + " appears however therefore whether extremely really just pretty gonna gotta"
                  + " wanna")
              .split(" "));

  final Context context;
  private final int sign;
  private final Detector formality;
  private final Transformer contractions;

  /** Creates the style at one end: 1 for formal, and -1 for informal. */
  Register(Context context, int sign) {
    this.context = context;
    this.sign = sign;
    this.formality = context.detector("formality");
    this.contractions =
        context.transformer(
            "contractions", Options.of("direction", sign > 0 ? "expand" : "contract"));
  }

  /** Returns the sentence with what this style always does, however far it has moved. */
  abstract String conventions(String sentence);

  /**
   * Returns ways to move a sentence further once its wordings are used up, the mildest first. They
   * would grate if repeated, so only a paragraph's first sentence gets one.
   */
  abstract List<String> further(String sentence);

  /** Returns whether a sentence at this {@link #level} is in the style. */
  abstract boolean isInStyle(String sentence, double level);

  @Override
  public final boolean isTypographic() {
    return true;
  }

  /** Returns how far a sentence lies towards this style, from -3 to 3. */
  final double level(String sentence) {
    return sign * formality.detect(Document.of(sentence)).score("formality").asDouble().orElse(0);
  }

  final String contractions(String sentence) {
    Document document = Document.of(sentence);
    return document.apply(contractions.propose(document).edits()).text();
  }

  @Override
  public final List<Need> needs(Document document, List<Span> sentences) {
    double whole = level(document.text());
    return sentences.stream()
        .map(span -> Detokenizer.natural(span.of(document.text())))
        .map(
            s ->
                Words.spans(s).isEmpty() || isInStyle(s, Math.max(whole, level(s)))
                    ? Need.NOTHING
                    : Need.REWRITE)
        .toList();
  }

  @Override
  public List<Site> sites(String sentence) {
    return table().find(sentence, sign > 0 ? Side.LEFT : Side.RIGHT).stream()
        .filter(
            site ->
                site.span().start() == 0 || !site.span().of(sentence).matches("\\p{Lu}\\p{Ll}.*"))
        .toList();
  }

  private Swaps table() {
    return Tables.get(context, "formality");
  }

  @Override
  public final List<String> drafts(Passage passage) {
    return List.of(polish(passage, passage.plain()));
  }

  @Override
  public final String polish(Passage passage, String draft) {
    double goal = Math.max(level(passage.plain()) + STRIDE, 0);
    String start = conventions(draft);
    List<Site> open = new ArrayList<>(sites(start));
    List<Replacement> taken = new ArrayList<>();
    String best = start;
    double reached = level(start);
    while (reached < goal && !open.isEmpty()) {
      List<String> tries = open.stream().map(site -> with(start, taken, site)).toList();
      double[] levels = tries.stream().mapToDouble(this::level).toArray();
      int top =
          IntStream.range(0, levels.length)
              .reduce((a, b) -> levels[b] > levels[a] ? b : a)
              .orElseThrow();
      if (levels[top] < reached + LEAST_GAIN) {
        break;
      }
      best = tries.get(top);
      reached = levels[top];
      taken.addAll(Phrasing.usual(List.of(open.remove(top))));
    }
    if (reached >= goal || !passage.opensParagraph()) {
      return best;
    }
    double floor = reached + LEAST_GAIN;
    List<String> ways = further(best).stream().filter(way -> level(way) > floor).toList();
    // A stronger way is worth its cost in naturalness only if it does the job.
    return ways.stream()
        .filter(way -> level(way) >= goal - (STRIDE - ENOUGH))
        .findFirst()
        .or(() -> ways.stream().findFirst())
        .orElse(best);
  }

  private static String with(String sentence, List<Replacement> taken, Site site) {
    List<Replacement> all = new ArrayList<>(taken);
    all.addAll(Phrasing.usual(List.of(site)));
    return Phrasing.apply(sentence, all);
  }

  @Override
  public final boolean offers(String word) {
    return MANNERS.contains(word);
  }

  @Override
  public final List<Verdict> judge(List<String> sentences, List<String> drafts) {
    List<Verdict> verdicts = new ArrayList<>();
    for (int i = 0; i < drafts.size(); i++) {
      double level = level(drafts.get(i));
      double moved = level - level(sentences.get(i));
      verdicts.add(
          new Verdict(
              moved > 0,
              moved >= ENOUGH || isInStyle(drafts.get(i), level),
              PER_POINT * Math.min(STRIDE, moved)));
    }
    return verdicts;
  }
}
