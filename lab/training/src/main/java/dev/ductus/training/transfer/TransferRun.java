package dev.ductus.training.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.spi.Cancellation;
import dev.ductus.training.BatchSampler;
import dev.ductus.training.GradientDescent;
import dev.ductus.training.Schedule;
import dev.ductus.training.WriterTrainee;
import dev.ductus.transformers.learnt.LearntStyle;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/** One run of a recipe: rounds that make examples with the model, learn them, and are saved. */
final class TransferRun implements AutoCloseable {
  private static final int BATCH = 16;
  private static final int WARM_UP_STEPS = 20;

  /** The base can already write, so denoising need only teach it the corpora and the tags. */
  private static final double DENOISING_SHARE = 0.08;

  /** The model is scored this many times, evenly, and at the end. */
  private static final int SCORINGS = 6;

  /** The last model is kept unless it scores this much less: so few sentences cannot tell finer. */
  private static final double TOLERANCE = 0.02;

  private final long started = System.nanoTime();
  private final TransferRecipe recipe;
  private final Model base;
  private final UnpairedCorpora corpora;
  private final TransferFolder folder;
  private final Settings settings;
  private final Consumer<String> log;
  private final LearntStyle style;
  private final WriterTrainee trainee;
  private final GradientDescent descent;
  private final String run;
  private RunProgress standing = RunProgress.START;
  private double earlierSeconds;

  /** The time that the last scoring took, which the budget leaves for the final one. */
  private double scoringSeconds;

  TransferRun(
      TransferRecipe recipe,
      Model base,
      UnpairedCorpora corpora,
      TransferFolder folder,
      Settings settings,
      Consumer<String> log) {
    this.recipe = recipe;
    this.base = base;
    this.corpora = corpora;
    this.folder = folder;
    this.settings = settings;
    this.log = log;
    this.style = new LearntStyle(corpora.classifier(), corpora.cased(), recipe.guided());
    Schedule schedule = Schedule.of(1, recipe.learningRate());
    this.trainee =
        new WriterTrainee(
            base,
            recipe.tuning(),
            corpora.all().flatMapToInt(sentence -> Arrays.stream(sequence(sentence).ids())),
            settings);
    this.descent = new GradientDescent(trainee.parameters(), schedule);
    List<?> identity =
        List.of(recipe.parts(), recipe.guided(), recipe.tuning(), base.sha256(), corpora.sha256());
    this.run = Hashing.sha256().hashString(identity.toString(), UTF_8).toString();
  }

  RunProgress toTheEnd() throws IOException {
    folder.open();
    descent
        .restore(folder.checkpoint(), run)
        .ifPresent(notes -> standing = RunProgress.of(notes, folder.checkpoint()));
    earlierSeconds = standing.seconds();
    if (standing.rounds() > 0) {
      log.accept("Resuming after round " + standing.rounds());
    }
    // The checkpoint marks the folder as this run's, so it comes before any other file.
    descent.save(folder.checkpoint(), run, standing.notes());
    PairExtractor extraction = new PairExtractor(corpora, base, trainee.parameters().torch());
    RoundExamples lessons = new RoundExamples(corpora, style, recipe.parts(), extraction);
    do {
      round(lessons);
    } while (spent(0) < 1);
    if (standing.bestRound() != standing.rounds()) {
      score(TOLERANCE);
    }
    folder.describe(recipe, base.name(), corpora, standing);
    folder.finish();
    return standing;
  }

  private void round(RoundExamples lessons) {
    int round = standing.rounds();
    double before = spent(0);
    Random random = new Random(settings.seed() * 1_000_003 + round);
    String account;
    double loss;
    if (recipe.parts().contains(ExampleSource.DENOISING)
        && (round == 0 || before < DENOISING_SHARE)) {
      account = "denoising";
      loss = learn(lessons.denoising(random), random);
    } else {
      RoundExamples.Lesson lesson;
      try (ModelSnapshot model = new ModelSnapshot(trainee.adapter(), settings)) {
        lesson = lessons.transfer(round, model, random);
      }
      folder.add(lesson.mined());
      account = "%s; %s different pairs in all".formatted(lesson, folder.pairs());
      loss = learn(lesson.examples(), random);
    }
    standing = new RunProgress(round + 1, seconds(), standing.bestRound(), standing.best());
    double after = Math.min(1, spent(0));
    log.accept(
        String.format(
            Locale.ROOT,
            "Round %d (%.0f%%): %s; loss %.3f",
            round + 1,
            100 * after,
            account,
            loss));
    if (after < 1 && (int) (SCORINGS * after) > (int) (SCORINGS * before)) {
      score(0);
    }
    descent.save(folder.checkpoint(), run, standing.notes());
  }

  /** Takes a pass over the examples, or as much of one as the budget allows. */
  private double learn(List<TransferExample> examples, Random random) {
    if (examples.isEmpty()) {
      return Double.NaN;
    }
    List<Sequence> sources =
        examples.stream().map(e -> sequence(e.side().prompt(e.source()))).toList();
    List<Sequence> targets = examples.stream().map(e -> sequence(e.target())).toList();
    BatchSampler batches =
        BatchSampler.byLength(
            targets.stream().mapToInt(Sequence::length).toArray(), BATCH, random.nextLong());
    double sum = 0;
    int steps = 0;
    for (double spent = 0; steps < batches.perEpoch() && spent < 1; steps++) {
      Cancellation.check();
      int step = steps;
      spent = Math.min(1, spent((double) step / batches.perEpoch()));
      double rate = Math.min((descent.done() + 1.0) / WARM_UP_STEPS, 1 - spent);
      sum +=
          descent.step(
              () -> trainee.loss(batches.of(step, sources), batches.of(step, targets)),
              rate * recipe.learningRate());
    }
    return sum / steps;
  }

  private void score(double tolerance) {
    double before = seconds();
    Adapter adapter = trainee.adapter();
    ValidationScores now;
    try (ModelSnapshot model = new ModelSnapshot(adapter, settings)) {
      now = ValidationScores.of(model, style, corpora);
    }
    boolean kept = now.score() > standing.best().score() - tolerance;
    log.accept("Held back: " + now + (kept ? "; kept" : ""));
    if (kept) {
      folder.save(style.storedIn(adapter).as(Weight.Type.F16));
      standing = new RunProgress(standing.rounds(), seconds(), standing.rounds(), now);
      folder.describe(recipe, base.name(), corpora, standing);
    }
    scoringSeconds = seconds() - before;
  }

  /** Returns the share of the budget that is gone, when this much of the present round is. */
  private double spent(double ofRound) {
    return Math.max(
        (standing.rounds() + ofRound) / recipe.rounds(),
        (seconds() + scoringSeconds) / (60 * recipe.minutes()));
  }

  private double seconds() {
    return earlierSeconds + (System.nanoTime() - started) / 1e9;
  }

  private Sequence sequence(String text) {
    return base.tokenizer().single(base.tokenizer().encode(text));
  }

  @Override
  public void close() {
    descent.close();
    trainee.close();
  }
}
