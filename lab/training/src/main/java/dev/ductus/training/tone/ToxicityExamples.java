package dev.ductus.training.tone;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.NgramModel;
import dev.ductus.language.en.tone.AbuseCategory;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.language.en.tone.AbuseLexicon.Hit;
import dev.ductus.language.en.tone.AbuseLexicon.Kind;
import dev.ductus.language.en.tone.AbuseLexicon.Reading;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.RewriteTask;
import dev.ductus.models.TextClassifier;
import dev.ductus.training.rewriting.RewriteExample;
import dev.ductus.training.rewriting.WrittenExamples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gathers what {@code toxicity} learns from: real abuse, ordinary prose, and written contrasts. The
 * published sets say only whether a sentence is toxic, so the lexicon and a teacher say how.
 */
public final class ToxicityExamples {
  /** The published model that labels real abuse. */
  public static final String TEACHER = "unitary/toxic-bert";

  private static final Map<AbuseCategory, String> TAUGHT =
      Map.of(
          AbuseCategory.THREAT, "threat",
          AbuseCategory.HATE, "identity_hate",
          AbuseCategory.INSULT, "insult");

  /** ParaDetox is nearly all swearing, which takes few examples to learn. */
  private static final int PARADETOX_PAIRS = 1350;

  /** The same goes for Jigsaw's sentences that the lexicon catches. */
  private static final int ONE_LISTED_IN = 4;

  private static final double TEACHER_IS_SURE = 0.8;
  private static final int HARD_PROSE = 3000;
  private static final int OTHER_PROSE = 1500;
  private static final int LONGEST = 180;

  private final Operators kit;
  private final AbuseLexicon lexicon;
  private final List<ToxicityExample> examples = new ArrayList<>();

  private ToxicityExamples(Operators kit) {
    this.kit = kit;
    this.lexicon = AbuseLexicon.of(kit);
  }

  /** Returns the examples. {@code prose} holds further texts that are free of abuse. */
  public static List<ToxicityExample> gather(
      StyleCorpora corpora, List<Document> prose, Optional<TextClassifier> teacher, Operators kit) {
    ToxicityExamples all = new ToxicityExamples(kit);
    List<List<String>> rows = corpora.paradetox();
    List<List<String>> pairs =
        IntStream.iterate(0, i -> i < rows.size(), i -> i + 3)
            .limit(PARADETOX_PAIRS)
            .mapToObj(rows::get)
            .toList();
    all.addAbuse(
        Stream.concat(corpora.comments(true).stream(), pairs.stream().map(row -> row.get(0)))
            .map(Detokenizer::lower)
            .toList(),
        teacher);
    corpora.comments(false).forEach(all::addHarmless);
    pairs.forEach(row -> all.addHarmless(row.get(1)));
    all.addContrasts();
    all.addProse(
        Streams.concat(
                corpora.formality().stream().filter(r -> !r.isHeldOut()).map(Rated::text),
                WrittenExamples.all(kit.settings().seed()).stream()
                    .filter(example -> example.task() != RewriteTask.CIVIL)
                    .map(RewriteExample::source),
                prose.stream()
                    .flatMap(
                        d -> kit.analyzer().sentenceSpans(d).stream().map(s -> s.of(d.text()))))
            .filter(sentence -> sentence.length() <= LONGEST)
            .distinct()
            .toList());
    return all.examples;
  }

  /** The published labels are noisy, so a sentence needs the teacher's word or the lexicon's. */
  private void addAbuse(List<String> all, Optional<TextClassifier> teacher) {
    List<Reading> readings = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Reading reading = lexicon.read(all.get(i));
      boolean excused = reading.hits().isEmpty() && !reading.harmless().isEmpty();
      if (!excused && (listed(reading).isEmpty() || i % ONE_LISTED_IN == 0)) {
        readings.add(reading);
        texts.add(all.get(i));
      }
    }
    List<float[]> answers = teacher.map(model -> model.classify(texts)).orElse(List.of());
    List<String> labels = teacher.map(TextClassifier::labels).orElse(List.of());
    for (int i = 0; i < texts.size(); i++) {
      Reading reading = readings.get(i);
      Map<AbuseCategory, Float> categories = listed(reading);
      boolean agreed = true;
      if (teacher.isPresent()) {
        float[] answer = answers.get(i);
        agreed = !categories.isEmpty() || answer[labels.indexOf("toxic")] >= TEACHER_IS_SURE;
        TAUGHT.forEach(
            (category, label) ->
                categories.merge(category, answer[labels.indexOf(label)], Math::max));
      }
      if (agreed) {
        examples.add(new ToxicityExample(reading, true, categories));
      }
    }
  }

  private static Map<AbuseCategory, Float> listed(Reading reading) {
    Map<AbuseCategory, Float> categories = new EnumMap<>(AbuseCategory.class);
    for (Hit hit : reading.hits()) {
      if (hit.kind() != Kind.HARSH) {
        categories.put(hit.kind().category(), 1f);
      }
    }
    return categories;
  }

  /** Some sentences that are published as civil still swear, and would teach that swearing is. */
  private void addHarmless(String text) {
    Reading reading = lexicon.read(text);
    if (listed(reading).isEmpty() && !reading.plain().isEmpty()) {
      examples.add(ToxicityExample.harmless(reading));
    }
  }

  /** Takes the sentences that look most like abuse to a quick model, and a sample of the rest. */
  private void addProse(List<String> sentences) {
    NgramModel quick = ToneRecipe.overall(examples, kit);
    Map<String, Double> odds = Maps.toMap(sentences, text -> quick.score(Detokenizer.lower(text)));
    List<String> ranked = new ArrayList<>(sentences);
    ranked.sort(Comparator.comparing(odds::get).reversed());
    Collections.shuffle(
        ranked.subList(Math.min(HARD_PROSE, ranked.size()), ranked.size()),
        new Random(kit.settings().seed()));
    ranked.stream().limit(HARD_PROSE + OTHER_PROSE).forEach(this::addHarmless);
  }

  private void addContrasts() {
    for (ContrastTemplates.Sentence sentence : ContrastTemplates.draw(kit.settings().seed())) {
      Reading reading = lexicon.read(sentence.text());
      if (sentence.categories().isEmpty()) {
        examples.add(ToxicityExample.harmless(reading));
      } else {
        Map<AbuseCategory, Float> categories = listed(reading);
        categories.putAll(Maps.toMap(sentence.categories(), unused -> 1f));
        examples.add(new ToxicityExample(reading, true, categories));
      }
    }
  }
}
