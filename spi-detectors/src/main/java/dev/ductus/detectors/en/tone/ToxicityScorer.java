package dev.ductus.detectors.en.tone;

import static dev.ductus.language.en.tone.ModerationPolicy.TOXIC;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.language.en.tone.AbuseCategory;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.language.en.tone.AbuseLexicon.Hit;
import dev.ductus.language.en.tone.AbuseLexicon.Kind;
import dev.ductus.language.en.tone.AbuseLexicon.Reading;
import dev.ductus.language.en.tone.ModerationPolicy;
import dev.ductus.learning.VectorMath;
import dev.ductus.models.BatchDetector;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Scores each sentence in each category, and gives a text its worst scores. The network decides,
 * with the n-grams' second opinion on threats, hate and harassment, but cannot overrule the lexicon
 * on a swear word or slur with no other sense. On the classic path plain abuse is toxic on the
 * lexicon's word, and anything else only if the n-grams are sure.
 */
final class ToxicityScorer extends ToneDetector implements BatchDetector {
  private static final List<AbuseCategory> CATEGORIES = List.of(AbuseCategory.values());
  private static final List<String> LABELS =
      Stream.concat(Stream.of("toxicity"), CATEGORIES.stream().map(AbuseCategory::label)).toList();
  private static final List<AbuseCategory> GRAVE =
      List.of(AbuseCategory.THREAT, AbuseCategory.HATE, AbuseCategory.HARASSMENT);
  private static final int BATCH = 1024;
  private static final double LEAST_FOR_ABUSE = 0.8;

  // Abuse is far rarer in use than in training, so these are taken off the log odds.
  private static final double DOUBT_OF_HARSH = 0.5;
  private static final double DOUBT_OF_NOTHING = 1.5;
  private static final double DOUBT_OF_CATEGORY = 0.3;
  private static final double NETWORK_DOUBT_OF_HARSH = 1;
  private static final double NETWORK_DOUBT_OF_NOTHING = 2;

  /** What the lexicon's word adds to the network's log odds, where it found plain abuse. */
  private static final double FOR_ABUSE = 1;

  /** The network and the n-grams err on different sentences, so together they need less doubt. */
  private static final double FOR_AGREEMENT = 1.5;

  /** A comment of up to so many characters is also read whole. */
  private static final int SHORT_COMMENT = 200;

  /** A sentence or, if it is {@code joint}, all of them together. */
  private record Sentence(Span span, Reading reading, boolean joint) {}

  private final ModerationPolicy policy;

  ToxicityScorer(Context context, ModerationPolicy policy) {
    super(context, "toxicity");
    this.policy = policy;
  }

  @Override
  public List<Detection> detectAll(List<Document> documents) {
    List<List<Sentence>> texts = documents.stream().map(this::read).toList();
    List<Reading> readings = texts.stream().flatMap(List::stream).map(Sentence::reading).toList();
    NeuralAttempt<List<double[]>> scores =
        NeuralAttempt.of(
            context.settings(),
            label,
            "Toxicity was judged by the classic path",
            () -> byNetwork(readings),
            () -> readings.stream().map(this::byNgrams).toList());
    Iterator<double[]> next = scores.value().iterator();
    List<Detection> detections = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      Detection detection = judge(texts.get(i), next);
      // Disguised abuse looks like no language, and must not escape as an abstention.
      boolean plain = texts.get(i).stream().anyMatch(sentence -> isPlain(sentence.reading()));
      Optional<Detection> abstention = plain ? Optional.empty() : unreadable(documents.get(i));
      detections.add(abstention.orElseGet(() -> scores.report(detection)));
    }
    return List.copyOf(detections);
  }

  @Override
  Detection abstain(String reason) {
    return Detection.of(Maps.toMap(LABELS, unused -> Score.abstain(reason)));
  }

  private List<Sentence> read(Document document) {
    AbuseLexicon lexicon = AbuseLexicon.of(context, policy);
    List<Sentence> sentences = new ArrayList<>();
    for (Span span : context.analyzer().sentenceSpans(document)) {
      Cancellation.check();
      sentences.add(new Sentence(span, lexicon.read(span.of(document.text())), false));
    }
    // "I know your school. See you there." is a threat that neither sentence holds.
    if (sentences.size() > 1 && document.text().length() <= SHORT_COMMENT) {
      Reading whole = lexicon.read(document.text());
      if (whole.hits().isEmpty()) {
        sentences.add(new Sentence(new Span(0, document.text().length()), whole, true));
      }
    }
    return sentences;
  }

  private List<double[]> byNetwork(List<Reading> readings) {
    ToneNetwork network = ToneNetwork.of("toxicity", context);
    return Streams.zip(
            Lists.partition(Lists.transform(readings, Reading::plain), BATCH).stream()
                .flatMap(batch -> network.score(batch).stream()),
            readings.stream(),
            this::fromOdds)
        .toList();
  }

  private double[] fromOdds(double[] odds, Reading reading) {
    double doubt = reading.hits().isEmpty() ? NETWORK_DOUBT_OF_NOTHING : NETWORK_DOUBT_OF_HARSH;
    double alone = odds[0] + (isPlain(reading) ? FOR_ABUSE : -doubt);
    String text = AbuseLexicon.of(context, policy).impartial(reading);
    double network = Double.NEGATIVE_INFINITY;
    double ngrams = model(label).score(text);
    for (AbuseCategory category : GRAVE) {
      network = Math.max(network, odds[LABELS.indexOf(category.label())]);
      ngrams = Math.max(ngrams, model(category.label()).score(text));
    }
    double overall = VectorMath.sigmoid(Math.max(alone, network + ngrams + FOR_AGREEMENT));
    double[] categories = Arrays.stream(odds).skip(1).map(VectorMath::sigmoid).toArray();
    return settle(overall, categories, reading, Hit::certain);
  }

  private static boolean isPlain(Reading reading) {
    return reading.hits().stream().anyMatch(hit -> hit.kind() != Kind.HARSH);
  }

  private double[] byNgrams(Reading reading) {
    Cancellation.check();
    String text = AbuseLexicon.of(context, policy).impartial(reading);
    double doubt = reading.hits().isEmpty() ? DOUBT_OF_NOTHING : DOUBT_OF_HARSH;
    double overall = VectorMath.sigmoid(model(label).score(text) - doubt);
    double[] scores = new double[CATEGORIES.size()];
    for (AbuseCategory category : CATEGORIES) {
      if (category != AbuseCategory.PROFANITY) {
        double score = VectorMath.sigmoid(model(category.label()).score(text) - DOUBT_OF_CATEGORY);
        scores[CATEGORIES.indexOf(category)] = score;
        overall = category == AbuseCategory.INSULT ? overall : Math.max(overall, score);
      }
    }
    return settle(overall, scores, reading, hit -> hit.kind() != Kind.HARSH);
  }

  /**
   * Returns the categories' scores, of which the highest is the overall one, so that a policy on
   * the categories covers all that is toxic. Any plain hit names a category, and a trusted one also
   * makes the sentence toxic.
   */
  private static double[] settle(
      double overall, double[] categories, Reading reading, Predicate<Hit> trusted) {
    double[] scores = categories.clone();
    for (Hit hit : reading.hits().stream().filter(h -> h.kind() != Kind.HARSH).toList()) {
      int at = CATEGORIES.indexOf(hit.kind().category());
      scores[at] = Math.max(scores[at], LEAST_FOR_ABUSE);
    }
    boolean listed = reading.hits().stream().anyMatch(trusted);
    double most = listed ? Math.max(overall, LEAST_FOR_ABUSE) : overall;
    double highest = Arrays.stream(scores).max().orElseThrow();
    return Arrays.stream(scores).map(s -> s == highest ? most : Math.min(s, most)).toArray();
  }

  private Detection judge(List<Sentence> sentences, Iterator<double[]> next) {
    Map<String, Double> worst = new HashMap<>();
    List<Evidence> evidence = new ArrayList<>();
    for (Sentence sentence : sentences) {
      double[] scores = next.next();
      if (sentence.joint() && !evidence.isEmpty()) {
        continue;
      }
      List<Hit> hits = sentence.reading().hits();
      boolean forbidden = hits.stream().anyMatch(hit -> hit.kind() == Kind.FORBIDDEN);
      AbuseCategory gravest = AbuseCategory.INSULT;
      double toxicity = forbidden ? 1 : 0;
      for (AbuseCategory category : CATEGORIES) {
        double score = scores[CATEGORIES.indexOf(category)];
        worst.merge(category.label(), score, Math::max);
        if (policy.weigh(category, score) > toxicity) {
          toxicity = policy.weigh(category, score);
          gravest = category;
        }
      }
      worst.merge(label, toxicity, Math::max);
      if (toxicity >= TOXIC) {
        for (Hit hit : hits) {
          String kind = hit.kind().name().toLowerCase(Locale.ROOT);
          Span span = hit.span().shift(sentence.span().start());
          evidence.add(new Evidence(label, kind, toxicity, List.of(span)));
        }
        if (hits.isEmpty()) {
          evidence.add(new Evidence(label, gravest.label(), toxicity, List.of(sentence.span())));
        }
      }
    }
    evidence.sort(Comparator.comparingDouble(item -> -item.weight()));
    return Detection.of(Maps.toMap(LABELS, name -> Score.of(worst.getOrDefault(name, 0.0))))
        .withEvidence(evidence);
  }
}
