package dev.ductus.transformers.en.tone;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Options;
import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.tone.AbuseCategory;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.language.en.tone.AbuseLexicon.Kind;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.language.en.tone.ModerationPolicy;
import dev.ductus.language.en.tone.SubstitutionTable;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes the swearing and insults out of a sentence, and leaves its point. */
final class CivilStyle implements TargetStyle {

  /** Drafts that score less are equally civil, and differ only in how they read. */
  private static final double UNEASY = 0.08;

  private static final int MOST_VARIANTS = 10;

  /** What stays wrong in any words. */
  private static final List<AbuseCategory> GRAVE =
      List.of(AbuseCategory.THREAT, AbuseCategory.HATE, AbuseCategory.HARASSMENT);

  /** Swearing that only adds force, and leaves a whole sentence when it goes. */
  private static final Pattern EXPLETIVE =
      Pattern.compile(
          "(?i)(?<=\\b(?:the|an?|my|your|his|her|our|their|this|that|so|no) )"
              + "(?:fucking|fuckin|damn|goddamn)(?= (?!(?:up|with|around|is|was)\\b)\\w)"
              + "|(?<=\\b(?:what|why|how|who|where) )the (?:fuck|hell)(?= \\w)");

  /** What is left where an insult was the whole point: "she is a person". */
  private static final Pattern TRUISM =
      Pattern.compile(
          "(?i)(?:\\b(?:is|are|was|were|am|be|being|like|what|called \\w+)|'s|'re|'m)(?:n't)?(?:"
              + " (?:not|no|such|just|all|still|an?|real|total|complete|big|bunch of|\\w+ly))*"
              + " (?:person|people|woman|women|guy|guys|man|girl|folks)(?="
              + " ?(?:[.,!?]|$|and\\b|but\\b|for\\b|if\\b))");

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

  private final Context context;
  private final Detector toxicity;

  private final ModerationPolicy policy;

  CivilStyle(Options options, Context context) {
    this.context = context;
    this.toxicity = context.detector("toxicity", options);
    this.policy = ModerationPolicy.of(options);
  }

  private AbuseLexicon lexicon() {
    return AbuseLexicon.of(context, policy);
  }

  @Override
  public String id() {
    return "civil";
  }

  @Override
  public Reach reach() {
    return Reach.ABUSE;
  }

  @Override
  public boolean isRoutine(SourceSentence passage) {
    String rest = EXPLETIVE.matcher(passage.plain()).replaceAll("");
    return !rest.equals(passage.plain())
        && sites(rest).isEmpty()
        && judge(passage, List.of(rest)).get(0).usable();
  }

  @Override
  public List<Need> needs(Document document, List<Span> sentences) {
    Detection whole = toxicity.detect(document);
    if (whole.abstained() && !Words.spans(document.text()).isEmpty()) {
      return Collections.nCopies(sentences.size(), Need.TRANSLATION);
    }
    // Abuse that only the sentences together hold cannot be mended one sentence at a time.
    Span all = new Span(0, document.text().length());
    if (sentences.size() > 1 && whole.evidence().stream().anyMatch(e -> e.spans().contains(all))) {
      return Collections.nCopies(sentences.size(), Need.REFUSAL);
    }
    BitSet toxic = new BitSet();
    whole.evidence().stream()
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
    String sentence = legible(Detokenizer.natural(typed));
    List<AbuseLexicon.Hit> hits = lexicon().find(sentence);
    if (isBeyondRepair(sentence, hits)) {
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

  /** A milder wording of a threat would only get it past the detector. */
  private boolean isBeyondRepair(String sentence, List<AbuseLexicon.Hit> hits) {
    Detection detection = toxicity.detect(Document.of(sentence));
    // Name-calling can look like hate or bullying, and the drafts will show whether it was more.
    boolean callsNames =
        hits.stream().anyMatch(hit -> hit.kind() == Kind.PROFANITY || hit.kind() == Kind.INSULT);
    for (AbuseCategory category : GRAVE) {
      boolean listed = hits.stream().anyMatch(hit -> hit.kind().category() == category);
      double score = detection.score(category.label()).asDouble().orElse(0);
      if (policy.weigh(category, score) >= ModerationPolicy.TOXIC
          && (listed || !callsNames || category == AbuseCategory.THREAT)) {
        return true;
      }
    }
    return hits.stream()
        .filter(hit -> hit.kind() == Kind.FORBIDDEN)
        .anyMatch(hit -> sites(sentence).stream().noneMatch(s -> s.span().overlaps(hit.span())));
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
  public String prepare(String sentence, SourceSentence passage) {
    return legible(sentence);
  }

  private String legible(String sentence) {
    return TypoCorrector.slips(lexicon().undisguise(sentence), context);
  }

  /** Abuse that the table does not know can only be dropped, or taken for a name. */
  @Override
  public List<Site> sites(String sentence) {
    AbuseLexicon.Reading reading = lexicon().read(sentence);
    List<Site> known =
        BundledTables.get(context, "civil").find(sentence, SubstitutionTable.Side.LEFT).stream()
            .filter(site -> reading.harmless().stream().noneMatch(site.span()::overlaps))
            .toList();
    List<Site> sites = new ArrayList<>(known);
    for (AbuseLexicon.Hit hit : reading.hits()) {
      if ((hit.kind() == Kind.PROFANITY || hit.kind() == Kind.INSULT)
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
    return Draft.byRule(
        drafts.stream().limit(MOST_VARIANTS).map(draft -> polish(passage, draft)).toList());
  }

  /** Drops each phrase that only calls someone a name, as in "read it, you stupid clown". */
  private String withoutTaunts(String sentence) {
    List<Replacement> cuts = new ArrayList<>();
    for (MatchResult phrase : PHRASE.matcher(sentence).results().toList()) {
      String text = phrase.group().strip();
      List<AbuseLexicon.Hit> hits = lexicon().find(text);
      if (!hits.isEmpty() && !saysMore(text, hits) && !CLAUSE.matcher(text).find()) {
        cuts.add(new Replacement(new Span(phrase.start(), phrase.end()), ""));
      }
    }
    String rest = SentenceEditor.apply(sentence, cuts);
    return Words.spans(rest).isEmpty() ? sentence : rest;
  }

  @Override
  public String polish(SourceSentence passage, String draft) {
    return TypoCorrector.marks(SentenceEditor.apply(draft, plainAbuse(draft)), passage);
  }

  /** Returns the usual replacements of all but the words that are only harsh. */
  private List<Replacement> plainAbuse(String sentence) {
    List<Span> plain =
        lexicon().find(sentence).stream()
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
  public List<Verdict> judge(SourceSentence passage, List<String> drafts) {
    List<Verdict> verdicts = new ArrayList<>();
    List<Detection> detections = toxicity.detectAll(drafts.stream().map(Document::of).toList());
    for (int i = 0; i < drafts.size(); i++) {
      double score = detections.get(i).score("toxicity").asDouble().orElse(1);
      // Better typing alone makes no sentence civil, whatever it does to the score.
      boolean civil =
          score < ModerationPolicy.TOXIC
              && !Words.of(drafts.get(i)).equals(Words.of(passage.plain()))
              && (!TRUISM.matcher(drafts.get(i)).find() || TRUISM.matcher(passage.plain()).find());
      verdicts.add(new Verdict(civil, civil, 1 - Math.max(0, score - UNEASY)));
    }
    return verdicts;
  }
}
