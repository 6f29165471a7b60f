package dev.ductus.training.transfer;

import dev.ductus.BadInputException;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.TextFile;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.transformers.learnt.StyleSide;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The files of a run: the best model so far, its card, the mined pairs and the checkpoint. */
public final class TransferFolder {
  private static final String HEADING = "from\tinto\tmargin\n";

  private final Path folder;
  private final List<Path> inputs;

  /** Each pair's line, by its two sentences. */
  private final Map<String, String> pairs = new LinkedHashMap<>();

  /**
   * Names a folder, which need not exist.
   *
   * @param inputs files that must not be overwritten
   * @throws BadInputException if it is a file, or holds a finished model or another card
   */
  public TransferFolder(Path folder, List<Path> inputs) {
    this.folder = folder;
    this.inputs = List.copyOf(inputs);
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(folder + ": is a file; name a folder to write");
    }
    for (Path file : List.of(folder.resolve(Adapter.FILE), card(), pairsFile())) {
      if (Files.exists(file) && !Files.exists(checkpoint())) {
        throw new BadInputException(file + ": would be overwritten; name another folder");
      }
    }
  }

  Path checkpoint() {
    return folder.resolve("checkpoint.safetensors");
  }

  private Path card() {
    return folder.resolve("README.md");
  }

  private Path pairsFile() {
    return folder.resolve("pairs.tsv");
  }

  /** Makes the folder, and takes up the pairs that an interrupted run had found. */
  void open() throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (Files.exists(pairsFile())) {
      TextFile.read(pairsFile()).lines().stream().skip(1).forEach(this::remember);
    }
  }

  private void remember(String line) {
    pairs.putIfAbsent(line.substring(0, Math.max(0, line.lastIndexOf('\t'))), line + "\n");
  }

  /** Returns the number of different pairs found. */
  int pairs() {
    return pairs.size();
  }

  void add(List<PairExtractor.Pair> mined) {
    for (PairExtractor.Pair pair : mined) {
      remember(String.format(Locale.ROOT, "%s\t%s\t%.3f", pair.from(), pair.into(), pair.margin()));
    }
    OutputFiles.write(pairsFile(), HEADING + String.join("", pairs.values()), inputs);
  }

  void save(Adapter model) {
    model.write(folder.resolve(Adapter.FILE));
  }

  void describe(TransferRecipe recipe, String base, UnpairedCorpora corpora, RunProgress standing) {
    OutputFiles.write(
        card(),
        String.format(
            Locale.ROOT,
            """
            # A style learnt from two unpaired corpora

            An adapter for %s, written by `ductus train transfer` in format 1. Use it with
            `ductus rewrite --model` and this folder; `--reverse` goes the other way.

            | | |
            |---|---|
            | Sentences | %d to rewrite from, %d to rewrite into |
            | Told apart by its classifier | %.0f%% of unseen sentences |
            | Parts | %s |
            | Training | %d rounds in %.1f minutes, at rank %d and a peak rate of %s |
            | Pairs mined | %d, in `pairs.tsv` |
            | Selected | After round %d: %s |

            The scores are on held-back sentences. Style is by the model's own classifier, and content is
            the share of words kept. Neither sees grammar or a change of meaning, so read its outputs.

            The corpora's terms of use carry over. `pairs.tsv` quotes them, and the model can repeat them:
            keep this folder as private as they are.
            """,
            base,
            corpora.training(StyleSide.FROM).size(),
            corpora.training(StyleSide.INTO).size(),
            100 * corpora.accuracy(),
            recipe.parts().stream()
                .map(part -> part.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .collect(Collectors.joining(", ")),
            standing.rounds(),
            standing.seconds() / 60,
            recipe.tuning().rank(),
            recipe.learningRate(),
            pairs(),
            standing.bestRound(),
            standing.best()),
        inputs);
  }

  void finish() {
    try {
      Files.deleteIfExists(checkpoint());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
