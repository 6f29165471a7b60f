package dev.ductus.transformers.style;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.StopWords;
import dev.ductus.language.Words;
import dev.ductus.language.tone.Abuse;
import dev.ductus.language.tone.Abuse.Kind;
import dev.ductus.language.tone.Detokenizer;
import dev.ductus.language.tone.Swaps;
import dev.ductus.language.tone.Swaps.Site;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes the swearing and insults out of a sentence, and leaves its point. */
final class Civil implements Style {
  private static final double TOXIC = 0.5;

  /** A score this high costs a draft half of {@link #FOR_CALM}. */
  private static final double UNEASY = 0.08;

  private static final double FOR_CALM = 0.3;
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

  Civil(Context context) {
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
  public String prompt(String sentence) {
    return Detokenizer.lower(sentence);
  }

  @Override
  public List<Need> needs(Document document, List<Span> sentences) {
    List<Span> toxic =
        toxicity.detect(document).evidence().stream()
            .flatMap(item -> item.spans().stream())
            .toList();
    return sentences.stream()
        .map(
            sentence ->
                toxic.stream().anyMatch(sentence::overlaps)
                    ? need(sentence.of(document.text()))
                    : Need.NOTHING)
        .toList();
  }

  private Need need(String typed) {
    String sentence = prepare(Detokenizer.natural(typed));
    List<Abuse.Hit> hits = Abuse.of(context).find(sentence);
    if (hits.stream().anyMatch(hit -> hit.kind() == Kind.THREAT || hit.kind() == Kind.SLUR)) {
      return Need.REFUSAL;
    }
    boolean saysMore =
        Words.spans(sentence).stream()
            .filter(word -> hits.stream().noneMatch(hit -> hit.span().overlaps(word)))
            .map(word -> Words.fold(word.of(sentence)))
            .anyMatch(
                word ->
                    word.matches("not?|.*n't|why|how")
                        || !(StopWords.contains(word) || PADDING.contains(word)));
    boolean asks = sentence.matches("(?i)(?:what|who|where|when)\\b(?! an? ).*");
    boolean aboutOther = sentence.matches("(?i).*\\b(?:i|i'm|it|it's|this|that|that's|we)\\b.*");
    return hits.isEmpty() || saysMore || asks || aboutOther || !AIMED.matcher(sentence).find()
        ? Need.REWRITE
        : Need.REMOVAL;
  }

  @Override
  public String prepare(String sentence) {
    return Abuse.of(context).undisguise(sentence);
  }

  /** Abuse that the table does not know can only be dropped. */
  @Override
  public List<Site> sites(String sentence) {
    List<Site> known = Tables.get(context, "civil").find(sentence, Swaps.Side.LEFT);
    List<Site> sites = new ArrayList<>(known);
    for (Abuse.Hit hit : Abuse.of(context).find(sentence)) {
      if (hit.kind() != Kind.HARSH
          && known.stream().noneMatch(site -> site.span().overlaps(hit.span()))) {
        sites.add(new Site(hit.span(), Swaps.Side.LEFT, List.of("")));
      }
    }
    sites.sort(Comparator.comparing(Site::span));
    return sites;
  }

  @Override
  public List<String> drafts(Passage passage) {
    String sentence = passage.plain();
    List<Site> sites = sites(sentence);
    List<String> drafts = new ArrayList<>(Phrasing.variants(sentence, sites));
    drafts.add(1, Phrasing.apply(sentence, plainAbuse(sentence)));
    return drafts.stream().map(draft -> polish(passage, draft)).toList();
  }

  @Override
  public String polish(Passage passage, String draft) {
    return Phrasing.apply(draft, plainAbuse(draft));
  }

  /** Returns the usual replacements of all but the words that are only harsh. */
  private List<Replacement> plainAbuse(String sentence) {
    List<Span> plain =
        Abuse.of(context).find(sentence).stream()
            .filter(hit -> hit.kind() != Kind.HARSH)
            .map(Abuse.Hit::span)
            .toList();
    return plain.isEmpty()
        ? List.of()
        : Phrasing.usual(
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
    for (Detection detection : toxicity.detectAll(drafts.stream().map(Document::of).toList())) {
      double score = detection.score("toxicity").asDouble().orElse(1);
      verdicts.add(new Verdict(score < TOXIC, score < TOXIC, -FOR_CALM * score / (score + UNEASY)));
    }
    return verdicts;
  }
}
