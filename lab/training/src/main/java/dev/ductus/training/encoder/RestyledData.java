package dev.ductus.training.encoder;

import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.formats.StelTask;
import dev.ductus.training.encoder.RestylingRules.Sides;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Pairs of the training texts' own sentences, each written in the same two styles. They give what
 * no pair of real posts can: the same content in another style.
 */
final class RestyledData {
  private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.?!])\\s+");
  private static final Pattern PROSE =
      Pattern.compile("\\p{L}[\\p{L}\\d\\s,;'’\"()-]{25,180}[.?!]?");

  final List<Episode> episodes = new ArrayList<>();
  final List<StelTask> held = new ArrayList<>();

  private final EncoderRecipe recipe;
  private final List<String> sentences = new ArrayList<>();
  private final long seed;

  RestyledData(Collection<String> texts, EncoderRecipe recipe, Operators kit) {
    this.recipe = recipe;
    this.seed = kit.settings().seed();
    if (recipe.restyled() == 0) {
      return;
    }
    texts.stream()
        .flatMap(SENTENCE_END::splitAsStream)
        .filter(PROSE.asMatchPredicate())
        .map(sentence -> sentence.replaceAll("\\s+", " ").strip())
        .distinct()
        .forEach(sentences::add);

    RestylingRules rules = new RestylingRules(new Random(seed));
    add("emotives", sentence -> rules.emotive(rules.roughen(sentence)), 1, 1);
    add("digits", sentence -> rules.digits(rules.roughen(sentence)), 0.8, 1);
    // One plainer word is too slight a sign to outweigh all else that a sentence shows.
    add("wording", rules::wording, 0.3, 0);
    Pipeline expand = contractions(kit, "expand");
    Pipeline contract = contractions(kit, "contract");
    add(
        "contractions",
        sentence -> {
          Document document = Document.of(sentence);
          return new Sides(expand.apply(document).text(), contract.apply(document).text());
        },
        0.3,
        0.3);
  }

  private static Pipeline contractions(Operators kit, String direction) {
    return Pipeline.of(kit.transformer("contractions", Options.of("direction", direction)));
  }

  private void add(String dimension, Function<String, Sides> rule, double weight, double rivalry) {
    Collections.shuffle(sentences, new Random(seed));
    Iterator<Sides> restyled =
        sentences.stream()
            .map(rule)
            .filter(sides -> !sides.first().equals(sides.second()))
            .limit(2L * recipe.restyled())
            .iterator();
    while (restyled.hasNext()) {
      Sides one = restyled.next();
      if (restyled.hasNext()) {
        Sides other = restyled.next();
        List<String> all = List.of(one.first(), one.second(), other.first(), other.second());
        if (EpisodeSampler.isHeldOut(one.first(), recipe.heldOut())) {
          int flip = held.size() % 2;
          held.add(
              new StelTask(
                  "restyled " + dimension,
                  all.get(flip),
                  all.get(1 - flip),
                  all.get(2 + flip),
                  all.get(3 - flip)));
        } else {
          episodes.add(new Episode(all, List.of(), 0, weight, rivalry));
        }
      }
    }
  }
}
