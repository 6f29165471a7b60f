package dev.ductus.training.rewriting;

import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Token;
import dev.ductus.evaluation.transfer.LayerProbe;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.tensor.Adapter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fits the classifier that tells a well-formed draft from a damaged one. */
public final class GrammarRecipe {
  private static final int LAYERS = 8;
  private static final int SENTENCES_PER_SOURCE = 1200;
  private static final double PENALTY = 3;
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z']+(?:,? [A-Za-z']+){2,15}[.?!]");

  private GrammarRecipe() {}

  /** Learns from model-written sentences and Pavlick's, each beside a copy with one made fault. */
  public static Adapter fit(StyleCorpora corpora, Operators kit) {
    Random random = new Random(kit.settings().seed());
    List<String> good = new ArrayList<>();
    for (StylePairs style : StylePairs.values()) {
      var examples = style.written(kit.settings().seed());
      good.addAll(sample(examples.stream().map(example -> example.targets().get(0)), random));
    }
    good.addAll(
        sample(
            corpora.formality().stream()
                .filter(rated -> !rated.isHeldOut() && rated.value() > -1)
                .map(Rated::text),
            random));
    List<List<Token>> tagged =
        good.stream()
            .map(
                text ->
                    kit.analyzer().sentences(Document.of(text)).stream()
                        .flatMap(sentence -> sentence.tokens().stream())
                        .toList())
            .toList();
    SentenceCorrupter corruptions =
        new SentenceCorrupter(
            tagged.stream().flatMap(List::stream).toList(), Morphology.of(kit), random);
    List<Rated> examples = new ArrayList<>();
    for (int i = 0; i < good.size(); i++) {
      examples.add(new Rated(Detokenizer.uniform(good.get(i)), 1));
      corruptions
          .of(tagged.get(i))
          .ifPresent(bad -> examples.add(new Rated(Detokenizer.uniform(bad), 0)));
    }
    return LayerProbe.fit(kit, LAYERS, examples, PENALTY);
  }

  private static List<String> sample(Stream<String> sentences, Random random) {
    List<String> plain =
        new ArrayList<>(sentences.filter(PLAIN.asMatchPredicate()).distinct().toList());
    Collections.shuffle(plain, random);
    return plain.subList(0, Math.min(SENTENCES_PER_SOURCE, plain.size()));
  }
}
