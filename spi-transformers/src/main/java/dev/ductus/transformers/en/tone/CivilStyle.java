package dev.ductus.transformers.en.tone;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.language.en.tone.AbuseLexicon.Kind;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.language.en.tone.SubstitutionTable;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes the swearing and insults out of a sentence, and leaves its point. */
final class CivilStyle implements TargetStyle {
  private static final double TOXIC = 0.5;

  /** The score of a sentence with no abusive word, which the model of n-grams is unsure of. */
  private static final double UNEASY = 0.08;

  /** Drafts that are this clear are equally civil, and differ only in how they read. */
  private static final double CALM = 0.9;

  private static final int MOST_VARIANTS = 10;
  private static final Pattern PHRASE = Pattern.compile("[^,;.!?]++");
  private static final Pattern CLAUSE =
      Pattern.compile(
          "(?i)'(?:s|re|m)\\b|\\b(?:i|me|my|he|she|it|we|they|this|that|these|those|is|are|was|were|be|and|or|what|who|the|an?|sucks?|up|off)\\b");
  private static final Pattern AIMED =
      Pattern.compile("(?i)\\b(?:you|u|ur|your|youre|yourself|off|up|hell|die)\\b|^\\W*\\w+\\W*$");
  private static final Set<String> PADDING =
      Set.of(
          ("u ur youre go just little big total complete absolute utter real really old bunch piece"
               + " sack son hey oh man dude lol get eat kiss one massive huge giant biggest mother")
              .split(" "));

  /** What a model may write in place of any abuse. Other words must be among a site's options. */
  private static final Set<String> MILD =
      Set.of(
          ("bad badly wrong poor terrible awful good great thing things stuff person people really"
               + " care cares mess messed messing trouble mistake nonsense upset angry please well")
              .split(" "));

  private final Context context;
  private final Detector toxicity;

  CivilStyle(Context context) {
    this.context = context;
    this.toxicity = context.detector("toxicity");
  }

  @Override
  public String id() {
    return "civil";
  }

  @Override
  public String adapter() {
    return "civil";
  }

  @Override
  public Reach reach() {
    return Reach.ABUSE;
  }

  @Override
  public Optional<String> prompt(String sentence) {
    return Optional.of(Detokenizer.lower(sentence));
  }

  @Override
  public List<Need> needs(Document document, List<Span> sentences) {
    BitSet toxic = new BitSet();
    toxicity.detect(document).evidence().stream()
        .flatMap(item -> item.spans().stream())
        .forEach(span -> toxic.set(span.start(), span.end()));
    return sentences.stream()
        .map(
            s ->
                toxic.get(s.start(), s.end()).isEmpty()
                    ? Need.NOTHING
                    : need(s.of(document.text())))
        .toList();
  }

  private Need need(String typed) {
    Cancellation.check();
    String sentence = prepare(Detokenizer.natural(typed));
    List<AbuseLexicon.Hit> hits = AbuseLexicon.of(context).find(sentence);
    if (hits.stream().anyMatch(hit -> hit.kind() == Kind.THREAT || hit.kind() == Kind.SLUR)) {
      return Need.REFUSAL;
    }
    boolean asks = sentence.matches("(?i)(?:what|who|where|when|do you)\\b(?! an? ).*");
    boolean aboutOther = sentence.matches("(?i).*\\b(?:i|i'm|it|it's|this|that|that's|we)\\b.*");
    return hits.isEmpty()
            || saysMore(sentence, hits)
            || asks
            || aboutOther
            || !AIMED.matcher(sentence).find()
        ? Need.REWRITE
        : Need.REMOVAL;
  }

  private static boolean saysMore(String text, List<AbuseLexicon.Hit> hits) {
    return Words.spans(text).stream()
        .filter(word -> hits.stream().noneMatch(hit -> hit.span().overlaps(word)))
        .map(word -> Words.fold(word.of(text)))
        .anyMatch(
            word ->
                word.matches("not?|.*n't|why|how")
                    || !(StopWords.contains(word) || PADDING.contains(word)));
  }

  @Override
  public String prepare(String sentence) {
    return TypoCorrector.spelling(AbuseLexicon.of(context).undisguise(sentence), context);
  }

  /** Abuse that the table does not know can only be dropped, or taken for a name. */
  @Override
  public List<Site> sites(String sentence) {
    List<Site> known =
        BundledTables.get(context, "civil").find(sentence, SubstitutionTable.Side.LEFT);
    List<Site> sites = new ArrayList<>(known);
    for (AbuseLexicon.Hit hit : AbuseLexicon.of(context).find(sentence)) {
      if (hit.kind() != Kind.HARSH
          && known.stream().noneMatch(site -> site.span().overlaps(hit.span()))) {
        sites.add(
            new Site(
                hit.span(),
                SubstitutionTable.Side.LEFT,
                hit.kind() == Kind.INSULT ? List.of("", "person") : List.of("")));
      }
    }
    sites.sort(Comparator.comparing(Site::span));
    return sites;
  }

  @Override
  public List<Draft> drafts(SourceSentence passage) {
    String sentence = passage.plain();
    String calmer = withoutTaunts(sentence);
    List<String> drafts = new ArrayList<>(SentenceEditor.variants(calmer, sites(calmer)));
    drafts.add(1, calmer);
    drafts.add(2, sentence);
    return Draft.ranked(
        drafts.stream().limit(MOST_VARIANTS).map(draft -> clean(passage, draft)).toList(), 0);
  }

  /** Drops each phrase that only calls someone a name, as in "read it, you stupid clown". */
  private String withoutTaunts(String sentence) {
    List<Replacement> cuts = new ArrayList<>();
    for (MatchResult phrase : PHRASE.matcher(sentence).results().toList()) {
      String text = phrase.group().strip();
      List<AbuseLexicon.Hit> hits = AbuseLexicon.of(context).find(text);
      if (!hits.isEmpty() && !saysMore(text, hits) && !CLAUSE.matcher(text).find()) {
        cuts.add(new Replacement(new Span(phrase.start(), phrase.end()), ""));
      }
    }
    String rest = SentenceEditor.apply(sentence, cuts);
    return Words.spans(rest).isEmpty() ? sentence : rest;
  }

  @Override
  public List<Draft> polish(SourceSentence passage, String draft) {
    return Draft.ranked(List.of(clean(passage, draft)), 0);
  }

  private String clean(SourceSentence passage, String draft) {
    return TypoCorrector.marks(SentenceEditor.apply(draft, plainAbuse(draft)), passage);
  }

  /** Returns the usual replacements of all but the words that are only harsh. */
  private List<Replacement> plainAbuse(String sentence) {
    List<Span> plain =
        AbuseLexicon.of(context).find(sentence).stream()
            .filter(hit -> hit.kind() != Kind.HARSH)
            .map(AbuseLexicon.Hit::span)
            .toList();
    return plain.isEmpty()
        ? List.of()
        : SentenceEditor.usual(
            sites(sentence).stream()
                .filter(site -> plain.stream().anyMatch(site.span()::overlaps))
                .toList());
  }

  @Override
  public boolean offers(String word) {
    return MILD.contains(word);
  }

  @Override
  public List<Verdict> judge(List<String> sentences, List<String> drafts) {
    List<Verdict> verdicts = new ArrayList<>();
    List<Detection> detections = toxicity.detectAll(drafts.stream().map(Document::of).toList());
    for (int i = 0; i < drafts.size(); i++) {
      double score = detections.get(i).score("toxicity").asDouble().orElse(1);
      // Better typing alone makes no sentence civil, whatever it does to the score.
      boolean civil = score < TOXIC && !Words.of(drafts.get(i)).equals(Words.of(sentences.get(i)));
      verdicts.add(
          new Verdict(
              civil, civil, Math.min(1, TargetStyle.clarity(2 * Math.log(UNEASY / score)) / CALM)));
    }
    return verdicts;
  }
}
