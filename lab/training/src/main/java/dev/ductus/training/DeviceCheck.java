package dev.ductus.training;

import dev.ductus.Embedding;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Checks that a device embeds and trains as the processor does, and times both. */
public final class DeviceCheck {
  /**
   * One comparison.
   *
   * @param task what was compared
   * @param passed whether the device did it, and agreed with the processor
   * @param detail the agreement and the times, or why it could not run
   */
  public record Outcome(String task, boolean passed, String detail) {}

  private record Timed(List<Embedding> vectors, double seconds) {}

  private static final int TRAINING_STEPS = 10;

  private final String model;
  private final Settings device;
  private final Settings cpu;
  private final List<String> texts;

  private DeviceCheck(String model, Settings settings, int count) {
    this.model = model;
    this.device = settings;
    this.cpu = settings.withDevice(Settings.Device.CPU);
    this.texts =
        IntStream.range(0, count)
            .mapToObj(n -> "On day " + n + " it rained." + " The river rose again.".repeat(n % 16))
            .toList();
  }

  /** Compares the settings' device with the processor, on {@code count} made-up texts. */
  public static List<Outcome> run(String model, Settings settings, int count) {
    DeviceCheck check = new DeviceCheck(model, settings, count);
    return List.of(
        check.compare("Embedding, full precision", 0.9999, s -> check.embed(s, Precision.FULL)),
        check.compare("Embedding, half precision", 0.999, s -> check.embed(s, Precision.HALF)),
        check.compare("Training", 0.999, check::train));
  }

  private interface Task {
    Timed on(Settings settings);
  }

  /** The two runtimes need different libraries, so one may work where the other does not. */
  private Outcome compare(String name, double least, Task task) {
    try {
      Timed actual = task.on(device);
      Timed expected = task.on(cpu);
      double cosine =
          IntStream.range(0, expected.vectors().size())
              .mapToDouble(i -> expected.vectors().get(i).cosine(actual.vectors().get(i)))
              .min()
              .orElse(0);
      return new Outcome(
          name,
          cosine >= least,
          String.format(
              Locale.ROOT,
              "least cosine %.6f (needs %s); %.3f s against the CPU's %.3f s, %.1f times as fast",
              cosine,
              least,
              actual.seconds(),
              expected.seconds(),
              expected.seconds() / actual.seconds()));
    } catch (UnavailableException e) {
      return new Outcome(name, false, String.valueOf(e.getMessage()));
    }
  }

  private Timed embed(Settings settings, Precision precision) {
    try (Model loaded = Model.open(model, settings)) {
      SentenceEncoder encoder = loaded.encoder(settings.equals(cpu) ? Precision.FULL : precision);
      encoder.encode(texts);
      return time(() -> encoder.encode(texts));
    }
  }

  private Timed train(Settings settings) {
    Torch.start(settings);
    try (Model loaded = Model.open(model, cpu)) {
      Tokenizer tokenizer = loaded.tokenizer();
      List<Sequence> batch =
          texts.stream().limit(16).map(t -> tokenizer.single(tokenizer.encode(t))).toList();
      Blueprint blueprint = ops -> ops.pool(loaded.architecture().last(ops), Pooling.MEAN);
      try (Trainee trainee = new Trainee(loaded, blueprint, Tuning.lora(8), settings)) {
        // Each device draws its own dropout, so the check trains without it.
        Trainer trainer = Trainer.of(trainee.parameters(), Schedule.of(TRAINING_STEPS, 1e-3));
        return time(
            () -> {
              trainer.run(step -> trainee.pass(batch, false).sin().mean());
              List<Embedding> vectors = new ArrayList<>();
              trainee.predict(batch).forEach(vector -> vectors.add(Embedding.of(vector, 1)));
              return vectors;
            });
      }
    }
  }

  private static Timed time(Supplier<List<Embedding>> work) {
    long start = System.nanoTime();
    List<Embedding> vectors = work.get();
    return new Timed(vectors, (System.nanoTime() - start) / 1e9);
  }
}
