package dev.ductus.training.transfer;

import dev.ductus.models.Generator;
import dev.ductus.transformers.learnt.LearntStyle;
import dev.ductus.transformers.learnt.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes each round's examples. They depend only on the round, the seed and the model. */
final class Lessons {
  /** What a round learns from, and how much of it came from each part. */
  record Lesson(List<Example> examples, List<Extraction.Pair> mined, int translated, int swapped) {
    @Override
    public String toString() {
      return "%s pairs mined, %s back-translated, %s swapped"
          .formatted(mined.size(), translated, swapped);
    }
  }

  /** The candidates that are tried in a round, and the sentences that each other part takes. */
  private static final int CANDIDATES = 192;

  private static final int TRANSLATED_A_SIDE = 128;
  private static final int SWAPPED_A_SIDE = 256;
  private static final int NOISED_A_SIDE = 256;
  private static final int BEAMS = 3;

  private final Corpora corpora;
  private final LearntStyle style;
  private final Set<Part> parts;
  private final Extraction extraction;
  private final @Nullable Swaps swaps;

  Lessons(Corpora corpora, LearntStyle style, Set<Part> parts, Extraction extraction) {
    this.corpora = corpora;
    this.style = style;
    this.parts = parts;
    this.extraction = extraction;
    this.swaps =
        parts.contains(Part.SWAPS)
            ? new Swaps(corpora.training(Side.FROM), corpora.training(Side.INTO))
            : null;
  }

  List<Example> denoising(Random random) {
    List<Example> examples = new ArrayList<>();
    for (Side side : Side.values()) {
      for (String sentence : sample(side, NOISED_A_SIDE, random)) {
        examples.add(new Example(Noise.apply(sentence, random), sentence, side));
      }
    }
    return examples;
  }

  Lesson transfer(int round, Snapshot model, Random random) {
    List<Extraction.Pair> mined =
        parts.contains(Part.EXTRACTION) ? extraction.mine(round, CANDIDATES, model) : List.of();
    List<Example> examples = new ArrayList<>();
    Set<String> partnered = new HashSet<>();
    for (Extraction.Pair pair : mined) {
      examples.add(new Example(pair.from(), pair.into(), Side.INTO));
      examples.add(new Example(pair.into(), pair.from(), Side.FROM));
      partnered.addAll(List.of(pair.from(), pair.into()));
    }
    List<Example> translated = new ArrayList<>();
    List<Example> swapped = new ArrayList<>();
    for (Side side : Side.values()) {
      if (parts.contains(Part.BACK_TRANSLATION)) {
        List<String> alone = new ArrayList<>(sample(side, TRANSLATED_A_SIDE, random));
        alone.removeAll(partnered);
        translated.addAll(extraction.filter(backTranslate(alone, side, model), model));
      }
      if (swaps != null) {
        for (String sentence : sample(side, SWAPPED_A_SIDE, random)) {
          swapped.add(new Example(swaps.apply(sentence, side, random), sentence, side));
        }
      }
    }
    examples.addAll(translated);
    examples.addAll(swapped);
    return new Lesson(examples, mined, translated.size(), swapped.size());
  }

  private List<Example> backTranslate(List<String> sentences, Side side, Snapshot model) {
    List<List<Generator.Output>> beams =
        model.write(sentences, side.other(), style.guided() ? BEAMS : 1);
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      String real = sentences.get(i);
      style.rank(real, beams.get(i), side.other()).stream()
          .limit(1)
          .filter(made -> !made.isBlank())
          .filter(made -> hasMoved(made, real, side))
          .forEach(made -> examples.add(new Example(made, real, side)));
    }
    return examples;
  }

  /** A copy would pass extraction, and teach the model to go on copying. */
  private boolean hasMoved(String made, String real, Side side) {
    return style.guided() ? style.classifier().probability(made, side) < 0.5 : !made.equals(real);
  }

  private List<String> sample(Side side, int count, Random random) {
    List<String> all = corpora.training(side);
    return IntStream.range(0, count)
        .map(i -> random.nextInt(all.size()))
        .distinct()
        .mapToObj(all::get)
        .toList();
  }
}
