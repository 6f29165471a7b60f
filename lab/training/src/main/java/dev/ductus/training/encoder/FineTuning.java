package dev.ductus.training.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Floats;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Operators;
import dev.ductus.Options;
import dev.ductus.detectors.style.model.StyleModel;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.OutputFiles;
import dev.ductus.models.Model;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.Schedule;
import dev.ductus.training.Torch;
import dev.ductus.training.Trainee;
import dev.ductus.training.Trainer;
import dev.ductus.training.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.bytedeco.pytorch.Tensor;

/**
 * The paper's own method: every weight of a mean-pooled transformer is trained. The result is an
 * ordinary model folder, which the encoder {@code sentence} and sentence-transformers both load.
 */
public final class FineTuning {
  static final String WEIGHTS = "model.safetensors";
  private static final String CHECKPOINT = "checkpoint.safetensors";
  private static final List<String> TOKENIZER_FILES =
      List.of("tokenizer.json", "tokenizer_config.json", "vocab.txt", "vocab.json", "merges.txt");
  private static final int EPISODES_PER_STEP = 8;
  private static final double LEARNING_RATE = 2e-5;

  private final EncoderRecipe recipe;
  private final Operators kit;
  private final Model base;
  private final int layers;

  private FineTuning(EncoderRecipe recipe, Operators kit) {
    this.recipe = recipe;
    this.kit = kit;
    this.base = Model.load(kit, recipe.base());
    this.layers = Math.min(recipe.layers(), base.architecture().layers());
  }

  /**
   * Trains, writes the model into {@code folder}, and scores it. If the folder has the checkpoint
   * of the same run, it goes on from there.
   *
   * @throws BadInputException if the data is malformed or too little, or the task is logistic
   */
  public static EncoderReport run(EncoderRecipe recipe, Path folder, Operators kit) {
    if (recipe.task() == EncoderTask.LOGISTIC) {
      throw new BadInputException("The paper's method takes the task 'contrastive' or 'triplet'");
    }
    EncoderData lessons = new EncoderData(recipe, kit);
    ModelFolder.prepare(folder, StyleModel.FILE);
    FineTuning tuning = new FineTuning(recipe, kit);
    try {
      if (Files.isSameFile(folder, tuning.base.folder())) {
        throw new BadInputException(folder + ": holds the base model; name another folder");
      }
      tuning.write(tuning.fit(lessons.all(), folder.resolve(CHECKPOINT)), folder);
      Files.deleteIfExists(folder.resolve(CHECKPOINT));
    } catch (IOException e) {
      throw new DuctusException(folder + ": cannot be written: " + IoErrors.cause(e), e);
    }
    return lessons.score(
        kit.encoder("sentence", Options.of("model", folder.toAbsolutePath().toString())));
  }

  private Map<String, Weight> fit(List<Episode> episodes, Path checkpoint) {
    Hasher run = Hashing.sha256().newHasher().putString(recipe + base.sha256(), UTF_8);
    episodes.forEach(episode -> run.putString(episode.toString(), UTF_8));
    int[] lengths =
        episodes.stream()
            .mapToInt(e -> e.windows().stream().mapToInt(String::length).max().orElseThrow())
            .toArray();
    BatchSampler batches = BatchSampler.byLength(lengths, EPISODES_PER_STEP, kit.settings().seed());
    int steps = Math.multiplyExact(recipe.epochs(), batches.perEpoch());
    Blueprint blueprint =
        ops -> ops.normalize(ops.pool(base.architecture().state(ops, layers), Pooling.MEAN));
    try (Trainee trainee = new Trainee(base, blueprint, Tuning.full(), kit.settings())) {
      Trainer.of(trainee.parameters(), Schedule.of(steps, LEARNING_RATE))
          .checkpointing(checkpoint, run.hash().toString())
          .run(step -> loss(trainee, batches.of(step, episodes)));
      return trainee.parameters().snapshot();
    }
  }

  /** Returns a stand-in with the gradient of {@link EpisodeLoss}, so that both methods share it. */
  private Tensor loss(Trainee trainee, List<Episode> batch) {
    Tensor output =
        trainee.forward(
            batch.stream().flatMap(e -> e.windows().stream()).map(this::sequence).toList());
    int width = base.architecture().width();
    float[] values = Torch.array(output);
    List<float[]> slopes = new ArrayList<>();
    for (Episode episode : batch) {
      float[][] vectors = new float[episode.windows().size()][width];
      for (int i = 0; i < vectors.length; i++) {
        System.arraycopy(values, (slopes.size() + i) * width, vectors[i], 0, width);
      }
      float[] noLink = {};
      Collections.addAll(
          slopes, new EpisodeLoss(recipe.task(), episode, vectors, noLink, noLink).slopes);
    }
    float[] flat = Floats.concat(slopes.toArray(float[][]::new));
    return output.mul(trainee.parameters().torch().floats(flat, slopes.size(), width)).sum();
  }

  private Sequence sequence(String window) {
    Tokenizer tokenizer = base.tokenizer();
    return tokenizer.windows(tokenizer.encode(window), base.maxLength()).get(0);
  }

  private void write(Map<String, Weight> weights, Path folder) throws IOException {
    List<Path> inputs = recipe.data();
    for (String name : TOKENIZER_FILES) {
      Path file = base.folder().resolve(name);
      if (Files.exists(file)) {
        OutputFiles.write(folder.resolve(name), Files.readAllBytes(file), inputs);
      } else {
        // One left by a run on another base would be read in place of this base's own.
        Files.deleteIfExists(folder.resolve(name));
      }
    }
    ObjectNode config = ModelFiles.in(base.folder()).json("config.json").deepCopy();
    config.put(config.has("n_layers") ? "n_layers" : "num_hidden_layers", layers);
    config.remove("architectures");
    OutputFiles.write(folder.resolve("config.json"), config.toPrettyString(), inputs);
    new Safetensors(weights, Map.of("format", "pt")).write(folder.resolve(WEIGHTS));
  }
}
