/**
 * Trains networks on libtorch. A recipe brings the examples and the loss, and this package does the
 * rest. None of it is promised API.
 *
 * <h2>Adding a recipe</h2>
 *
 * <p>A {@code Blueprint} describes a network once. {@link dev.ductus.training.Trainee} trains it on
 * libtorch:
 *
 * <pre>{@code
 * Model model = Model.load(kit, "all-MiniLM-L6-v2");
 * Blueprint blueprint =
 *     ops -> ops.linear(ops.pool(model.architecture().state(ops, 4), Pooling.MEAN), "head", 2);
 * try (Trainee trainee = new Trainee(model, blueprint, Tuning.lora(8).freezing(2), settings)) {
 *   Batches batches = Batches.byLength(lengths, 32, settings.seed());
 *   Trainer.of(trainee.parameters(), Schedule.of(2 * batches.perEpoch(), 1e-3))
 *       .checkpointing(folder.resolve("checkpoint.safetensors"), hashOfTheData)
 *       .run(step -> loss(trainee.forward(batches.of(step, sequences)), batches.of(step, labels)));
 *   trainee.adapter().write(folder.resolve(Adapter.FILE));
 * }
 * }</pre>
 *
 * <p>{@code model.network(blueprint, adapter, precision)} then gives the trainee's outputs on ONNX
 * Runtime. {@link dev.ductus.training.WriterTrainee} does the same for T5, and takes whatever pairs
 * a step chooses.
 *
 * <p>libtorch's seed and thread count belong to the process, so train one thing at a time.
 */
@NullMarked
package dev.ductus.training;

import org.jspecify.annotations.NullMarked;
