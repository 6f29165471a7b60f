package dev.ductus.training.transfer;

import dev.ductus.models.Generator;
import dev.ductus.transformers.learnt.LearntStyle;
import dev.ductus.transformers.learnt.StyleSide;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes each round's examples. They depend only on the round, the seed and the model. */
final class RoundExamples {
  /** What a round learns from, and how much of it came from each part. */
  record Lesson(
      List<TransferExample> examples, List<PairExtractor.Pair> mined, int translated, int swapped) {
    @Override
    public String toString() {
      return "%s pairs mined, %s back-translated, %s swapped"
          .formatted(mined.size(), translated, swapped);
    }
  }

  /** The candidates that are tried in a round, and the sentences that each other part takes. */
  private static final int CANDIDATES = 192;

  /**
   * With no swaps, only mined pairs show the model a change. Given fewer than its own near copies
   * from back-translation, it goes on copying.
   */
  private static final int CANDIDATES_WITHOUT_SWAPS = 640;

  private static final int TRANSLATED_A_SIDE = 128;
  private static final int SWAPPED_A_SIDE = 256;
  private static final int NOISED_A_SIDE = 256;
  private static final int BEAMS = 3;

  private final UnpairedCorpora corpora;
  private final LearntStyle style;
  private final Set<ExampleSource> parts;
  private final PairExtractor extraction;
  private final @Nullable MarkerSwapper swaps;

  RoundExamples(
      UnpairedCorpora corpora,
      LearntStyle style,
      Set<ExampleSource> parts,
      PairExtractor extraction) {
    this.corpora = corpora;
    this.style = style;
    this.parts = parts;
    this.extraction = extraction;
    this.swaps =
        parts.contains(ExampleSource.SWAPS)
            ? new MarkerSwapper(corpora.training(StyleSide.FROM), corpora.training(StyleSide.INTO))
            : null;
  }

  List<TransferExample> denoising(Random random) {
    List<TransferExample> examples = new ArrayList<>();
    for (StyleSide side : StyleSide.values()) {
      for (String sentence : sample(side, NOISED_A_SIDE, random)) {
        examples.add(new TransferExample(BartNoise.apply(sentence, random), sentence, side));
      }
    }
    return examples;
  }

  Lesson transfer(int round, ModelSnapshot model, Random random) {
    List<PairExtractor.Pair> mined =
        parts.contains(ExampleSource.EXTRACTION)
            ? extraction.mine(round, swaps == null ? CANDIDATES_WITHOUT_SWAPS : CANDIDATES, model)
            : List.of();
    List<TransferExample> examples = new ArrayList<>();
    Set<String> partnered = new HashSet<>();
    for (PairExtractor.Pair pair : mined) {
      examples.add(new TransferExample(pair.from(), pair.into(), StyleSide.INTO));
      examples.add(new TransferExample(pair.into(), pair.from(), StyleSide.FROM));
      partnered.addAll(List.of(pair.from(), pair.into()));
    }
    List<TransferExample> translated = new ArrayList<>();
    List<TransferExample> swapped = new ArrayList<>();
    for (StyleSide side : StyleSide.values()) {
      if (parts.contains(ExampleSource.BACK_TRANSLATION)) {
        List<String> alone = new ArrayList<>(sample(side, TRANSLATED_A_SIDE, random));
        alone.removeAll(partnered);
        translated.addAll(extraction.filter(backTranslate(alone, side, model), model));
      }
      if (swaps != null) {
        for (String sentence : sample(side, SWAPPED_A_SIDE, random)) {
          swapped.add(new TransferExample(swaps.apply(sentence, side, random), sentence, side));
        }
      }
    }
    examples.addAll(translated);
    examples.addAll(swapped);
    return new Lesson(examples, mined, translated.size(), swapped.size());
  }

  private List<TransferExample> backTranslate(
      List<String> sentences, StyleSide side, ModelSnapshot model) {
    List<List<Generator.Output>> beams =
        model.write(sentences, side.other(), style.guided() ? BEAMS : 1);
    List<TransferExample> examples = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      String real = sentences.get(i);
      style.rank(real, beams.get(i), side.other()).stream()
          .limit(1)
          .filter(made -> !made.isBlank())
          .filter(made -> hasMoved(made, real, side))
          .forEach(made -> examples.add(new TransferExample(made, real, side)));
    }
    return examples;
  }

  /** A copy would pass extraction, and teach the model to go on copying. */
  private boolean hasMoved(String made, String real, StyleSide side) {
    return style.guided() ? style.classifier().probability(made, side) < 0.5 : !made.equals(real);
  }

  private List<String> sample(StyleSide side, int count, Random random) {
    List<String> all = corpora.training(side);
    return IntStream.range(0, count)
        .map(i -> random.nextInt(all.size()))
        .distinct()
        .mapToObj(all::get)
        .toList();
  }
}
