package dev.ductus.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.EncoderArchitecture;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Sequence;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.pytorch.AdamWOptions;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TrainerTest {
  private static final Settings SETTINGS = Settings.defaults().withThreads(1);
  private static final List<String> TEXTS =
      List.of("The river rose.", "We moved the boats on day 3.", "No.", "And the day rose, and we");

  @TempDir Path folder;

  private static Model tiny(String kind) {
    return Model.open("../../engine/neural/src/test/resources/oracle/" + kind, SETTINGS);
  }

  private static List<Sequence> sequences(Model model) {
    return TEXTS.stream().map(model.tokenizer()::encode).map(model.tokenizer()::single).toList();
  }

  private static Blueprint blueprint(Model model) {
    EncoderArchitecture base = (EncoderArchitecture) model.architecture();
    return ops ->
        ops.linear(
            ops.concat(
                List.of(
                    base.classify(ops, base.last(ops), 2),
                    ops.normalize(ops.pool(base.last(ops), Pooling.MEAN)),
                    ops.pool(base.state(ops, 1), Pooling.MAX))),
            "head",
            2);
  }

  private static IntFunction<Tensor> loss(Model model, Trainee trainee) {
    return step ->
        torch.cross_entropy_loss(
            trainee.forward(sequences(model)), trainee.parameters().torch().longs(0, 1, 0, 1));
  }

  private static double margin(List<float[]> logits) {
    return IntStream.range(0, 4)
        .mapToDouble(i -> logits.get(i)[i % 2] - logits.get(i)[1 - i % 2])
        .sum();
  }

  @Test
  void aWriterLearnsItsPairsAndRunsAsItTrained() {
    List<String> targets = List.of("the cat", "a mat.", "Yes", "that, at");
    try (Model model = tiny("t5")) {
      List<Sequence> answers =
          targets.stream().map(model.tokenizer()::encode).map(model.tokenizer()::single).toList();
      IntStream pieces = IntStream.range(0, model.tokenizer().size());
      try (WriterTrainee trainee = new WriterTrainee(model, Tuning.lora(8), pieces, SETTINGS)) {
        double before = trainee.measure(sequences(model), answers);
        Trainer.of(trainee.parameters(), Schedule.of(25, 0.03))
            .run(step -> trainee.loss(sequences(model), answers));
        double after = trainee.measure(sequences(model), answers);
        double total =
            model
                .generator(trainee.adapter(), Precision.FULL)
                .score(TEXTS, targets.stream().map(List::of).toList())
                .stream()
                .mapToDouble(logs -> -logs[0])
                .sum();
        assertThat(after).isLessThan(before - 0.5);
        assertThat(total / answers.stream().mapToInt(Sequence::length).sum())
            .isCloseTo(after, within(1e-4));
      }
    }
  }

  static Stream<Arguments> tunings() {
    return Stream.of("bert", "roberta", "distilbert", "mpnet", "deberta")
        .flatMap(
            kind ->
                Stream.of(Tuning.full(), Tuning.full().freezing(1), Tuning.lora(2))
                    .map(tuning -> Arguments.of(kind, tuning)));
  }

  @ParameterizedTest
  @MethodSource("tunings")
  void aSavedModelGivesItsTrainersOutputsInOnnxRuntime(String kind, Tuning tuning) {
    try (Model model = tiny(kind);
        Trainee trainee = new Trainee(model, blueprint(model), tuning, SETTINGS)) {
      double before = margin(trainee.predict(sequences(model)));
      Trainer.of(trainee.parameters(), Schedule.of(30, 0.02)).run(loss(model, trainee));
      assertThat(margin(trainee.predict(sequences(model)))).isGreaterThan(before);

      trainee.adapter().write(folder.resolve(Adapter.FILE));
      Adapter saved = Adapter.read(folder.resolve(Adapter.FILE));
      List<float[]> run =
          model.network(blueprint(model), saved, Precision.FULL).run(sequences(model));
      List<float[]> trained = trainee.predict(sequences(model));
      for (int i = 0; i < TEXTS.size(); i++) {
        assertThat(run.get(i)).containsExactly(trained.get(i), within(5e-5f));
      }
    }
  }

  @Test
  void anAdapterHoldsOnlyWhatWasTrained() {
    try (Model model = tiny("bert");
        Trainee trainee =
            new Trainee(model, blueprint(model), Tuning.lora(2).freezing(1), SETTINGS)) {
      assertThat(trainee.adapter().tensors().keySet())
          .contains("encoder.layer.1.output.dense.weight.lora_a", "head.bias")
          .allMatch(n -> n.matches("encoder.layer.1.*lora_[ab]|(pooler|classifier|head)\\..*"));
    }
  }

  @Test
  void anAdapterRefusesAnotherBase() {
    try (Model model = tiny("bert");
        Model other = tiny("ernie");
        Trainee trainee = new Trainee(model, blueprint(model), Tuning.lora(2), SETTINGS)) {
      assertThatThrownBy(() -> other.network(blueprint(other), trainee.adapter(), Precision.FULL))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("not the model that the adapter was trained on");
    }
  }

  private String train(Settings settings, String checkpoint, String run, int failAt) {
    try (Model model = tiny("bert");
        Trainee trainee =
            new Trainee(model, blueprint(model), Tuning.lora(2).freezing(1), settings)) {
      Trainer.of(trainee.parameters(), Schedule.of(12, 0.03))
          .checkpointing(folder.resolve(checkpoint), run)
          .every(Duration.ZERO)
          .run(step -> loss(model, trainee).apply(1 / (step - failAt)));
      return trainee.adapter().sha256();
    }
  }

  @Test
  void aRunThatDiesResumesToTheSameWeights() {
    String whole = train(SETTINGS, "a", "data", -1);
    assertThatThrownBy(() -> train(SETTINGS, "b", "data", 7))
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> train(SETTINGS, "b", "other data", -1))
        .hasMessageContaining("other data or settings");
    // Failing at step 3 would show that it had started over.
    assertThat(train(SETTINGS, "b", "data", 3)).isEqualTo(whole);
    assertThat(train(SETTINGS.withSeed(1), "c", "data", -1)).isNotEqualTo(whole);
  }

  @Test
  void theOptimiserAgreesWithLibtorchs() {
    Schedule schedule = new Schedule(20, 0.1, 0.2, 0.05, 1e9);
    float[] start = {1, -2, 3, 0.5f};
    try (Parameters parameters = new Parameters(SETTINGS)) {
      Tensor ours = parameters.declare("w", () -> Weight.of(start, 2, 2));
      Trainer.of(parameters, schedule).run(step -> ours.sin().square().sum());

      Tensor theirs = parameters.torch().floats(start, 2, 2).detach().set_requires_grad(true);
      AdamWOptions options = new AdamWOptions();
      options.weight_decay().put(0.05);
      var optimiser = new org.bytedeco.pytorch.AdamW(new TensorVector(theirs), options);
      for (int step = 0; step < schedule.steps(); step++) {
        optimiser.param_groups().get(0).options().set_lr(schedule.rate(step));
        optimiser.zero_grad();
        theirs.sin().square().sum().backward();
        optimiser.step();
      }
      assertThat(Torch.array(ours)).containsExactly(Torch.array(theirs), within(1e-5f));
    }
  }

  @Test
  void divergenceIsReported() {
    try (Parameters parameters = new Parameters(SETTINGS)) {
      Tensor w = parameters.zeros("w", 1);
      Trainer trainer = Trainer.of(parameters, Schedule.of(3, 1));
      assertThatThrownBy(() -> trainer.run(step -> w.mul(new Scalar(Double.NaN)).sum()))
          .hasMessageContaining("diverged at step 1");
    }
  }

  @Test
  void eachEpochHasEachExampleOnceInANewOrder() {
    List<Integer> examples = IntStream.range(0, 1000).boxed().toList();
    BatchSampler batches =
        BatchSampler.byLength(examples.stream().mapToInt(i -> i % 50).toArray(), 7, 0);
    List<Integer> seen = new ArrayList<>();
    IntStream.range(0, 2 * batches.perEpoch()).forEach(s -> seen.addAll(batches.of(s, examples)));
    assertThat(seen.subList(0, 1000)).containsExactlyInAnyOrderElementsOf(examples);
    assertThat(seen.subList(1000, 2000))
        .hasSameElementsAs(examples)
        .isNotEqualTo(seen.subList(0, 1000));
  }
}
