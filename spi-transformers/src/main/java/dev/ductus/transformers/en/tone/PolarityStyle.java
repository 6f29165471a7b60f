package dev.ductus.transformers.en.tone;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.language.en.Commitments;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.language.en.tone.SentimentLexicon;
import dev.ductus.language.en.tone.SentimentLexicon.Opinion;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.models.RewriteTask;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns blame into praise, or praise into blame, and leaves the facts around them. */
final class PolarityStyle implements TargetStyle {
  /** A sentence with no word of judgement is left alone unless it leans this far the wrong way. */
  private static final double IMPLIED = 0.6;

  /** A lone sentence is in the style if it leans this far, and so is a draft. */
  private static final double CLEAR = 0.5;

  /** A sentence that leans less than this, and has no word of judgement, is a plain fact. */
  private static final double FAINT = 0.4;

  private static final double SURE = 0.9;
  private static final double WRITER_LEAD = 0.2;
  private static final double DOUBT_PER_NAT = 0.035;
  private static final int BATCH = 256;
  private static final int MOST_VARIANTS = 4;

  // What is left of a draft's clarity for each thing that makes a reader think twice.
  private static final double IF_IMPLIED = 0.7;
  private static final double IF_NEGATED = 0.9;
  private static final double PER_LEFTOVER = 0.5;
  private static final double PER_NEGATED_BLAME = 0.65;

  /** Two words that had one opposite, as in "rude and rude". */
  private static final Pattern ECHO = Pattern.compile("(?i)\\b(\\w+),? and \\1\\b");

  private static final Splitter CLAUSES =
      Splitter.onPattern("[,;] | (?:and|but) ").omitEmptyStrings();

  private static final Pattern CONTRAST =
      Pattern.compile("(?<!\\b(?:nothing|anything|all) )\\b(?:but|yet|however,?)(?= (?!also\\b))");

  private final Context context;
  private final boolean positive;
  private final Detector polarity;

  PolarityStyle(Context context, boolean positive) {
    this.context = context;
    this.positive = positive;
    this.polarity = context.detector("polarity");
  }

  @Override
  public String id() {
    return positive ? "positive" : "negative";
  }

  @Override
  public Reach reach() {
    return Reach.STANCE;
  }

  @Override
  public Optional<BeamDrafter> drafter() {
    RewriteTask task = positive ? RewriteTask.POSITIVE : RewriteTask.NEGATIVE;
    return Optional.of(new BeamDrafter(task, WRITER_LEAD, DOUBT_PER_NAT));
  }

  @Override
  public List<Need> needs(Document document, List<Span> sentences) {
    List<String> texts =
        sentences.stream().map(span -> Detokenizer.natural(span.of(document.text()))).toList();
    List<Double> levels =
        Lists.partition(texts, BATCH).stream().flatMap(batch -> levels(batch).stream()).toList();
    List<Need> needs = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      String text = texts.get(i);
      boolean wrong = levels.get(i) < least(text, texts.size() == 1);
      needs.add(
          wrong && text.codePoints().anyMatch(Character::isLetter) ? Need.REWRITE : Need.NOTHING);
    }
    return needs;
  }

  /** Returns how far a sentence must lean to be left alone. A plain fact may stay among others. */
  private double least(String sentence, boolean alone) {
    if (!opinions(sentence, !positive).isEmpty()) {
      return SURE;
    }
    if (!alone) {
      return -IMPLIED;
    }
    return opinions(sentence, positive).isEmpty() ? SURE : CLEAR;
  }

  /** Returns how far each sentence leans towards this style, from -1 to 1. */
  private List<Double> levels(List<String> sentences) {
    List<Detection> detections = polarity.detectAll(sentences.stream().map(Document::of).toList());
    return detections.stream()
        .map(d -> (positive ? 1 : -1) * d.score("polarity").asDouble().orElse(0))
        .toList();
  }

  private List<Opinion> opinions(String sentence, boolean praise) {
    return SentimentLexicon.of(context).find(sentence).stream()
        .filter(opinion -> opinion.isPositive() == praise)
        .toList();
  }

  @Override
  public List<Site> sites(String sentence) {
    return opinions(sentence, !positive).stream()
        .filter(opinion -> opinion.negator().isEmpty())
        .map(Opinion::site)
        .toList();
  }

  @Override
  public List<Draft> drafts(SourceSentence passage) {
    String sentence = passage.plain();
    String affirmed = affirm(sentence);
    List<Site> sites = sites(affirmed);
    List<String> swapped = SentenceEditor.variants(affirmed, sites);
    List<String> texts = new ArrayList<>(List.of(swapped.get(0)));
    if (positive) {
      texts.add(negation().removeAll(swapped.get(0)));
    } else if (sites.size() <= 1) {
      negation().add(sentence).ifPresent(texts::add);
    }
    swapped.stream().skip(1).limit(MOST_VARIANTS).forEach(texts::add);
    return Draft.byRule(texts.stream().map(this::joinAlike).toList());
  }

  private Negator negation() {
    return new Negator(context.analyzer(), Morphology.of(context));
  }

  /** Undoes the negations that turn a judgement the wrong way, as in "not good". */
  private String affirm(String sentence) {
    List<Span> negators =
        opinions(sentence, !positive).stream()
            .flatMap(opinion -> opinion.negator().stream())
            .distinct()
            .toList();
    return negation().remove(sentence, negators);
  }

  @Override
  public String polish(SourceSentence passage, String draft) {
    String affirmed = affirm(draft);
    return joinAlike(SentenceEditor.apply(affirmed, SentenceEditor.usual(sites(affirmed))));
  }

  /** Turns "but" into "and" between two judgements that now agree. */
  private String joinAlike(String draft) {
    return CONTRAST
        .matcher(draft)
        .replaceAll(
            link ->
                isOnlyInStyle(draft.substring(0, link.start()))
                        && isOnlyInStyle(draft.substring(link.end()))
                    ? "and"
                    : link.group());
  }

  private boolean isOnlyInStyle(String clause) {
    return !opinions(clause, positive).isEmpty() && opinions(clause, !positive).isEmpty();
  }

  @Override
  public boolean offers(String word) {
    return SentimentLexicon.of(context).offers(word);
  }

  @Override
  public List<Verdict> judge(SourceSentence passage, List<String> drafts) {
    String source = passage.plain();
    List<Double> levels = levels(Stream.concat(drafts.stream(), Stream.of(source)).toList());
    // A plain fact has no opinion to reverse, and a model would make one up.
    boolean judges = !opinions(source, !positive).isEmpty() || levels.get(drafts.size()) < -FAINT;
    List<Verdict> verdicts = new ArrayList<>();
    for (int i = 0; i < drafts.size(); i++) {
      String draft = drafts.get(i);
      double level = levels.get(i);
      boolean fair = judges && (!isStressed(source) || Commitments.of(draft).negations() > 0);
      boolean stutters = ECHO.matcher(draft).find() && !ECHO.matcher(source).find();
      verdicts.add(
          new Verdict(fair && !stutters && level >= CLEAR, level >= CLEAR, clarity(draft, level)));
    }
    return verdicts;
  }

  /** Returns whether a negative word only stresses a judgement, as in "never had a worse meal". */
  private boolean isStressed(String sentence) {
    return Commitments.of(sentence).negations() > 0
        && SentimentLexicon.of(context).find(sentence).stream()
            .anyMatch(
                opinion ->
                    opinion.idiomatic()
                        && opinion.negator().isEmpty()
                        && Commitments.of(opinion.site().span().of(sentence)).negations() == 0);
  }

  private double clarity(String draft, double level) {
    List<Opinion> own = opinions(draft, positive);
    boolean direct = own.stream().anyMatch(opinion -> opinion.negator().isEmpty());
    int negations = positive && !isStressed(draft) ? Commitments.of(draft).negations() : 0;
    return level
        * (direct ? 1 : own.isEmpty() ? IF_IMPLIED : IF_NEGATED)
        * Math.pow(PER_LEFTOVER, opinions(draft, !positive).size())
        * Math.pow(PER_NEGATED_BLAME, negations)
        * (1 - (1 - PER_LEFTOVER) * leftover(draft));
  }

  /** Returns how far the worst of several clauses leans the wrong way, which the rest can hide. */
  private double leftover(String draft) {
    List<String> clauses = CLAUSES.splitToList(draft);
    return clauses.size() < 2 ? 0 : Math.max(0, -Collections.min(levels(clauses)));
  }
}
