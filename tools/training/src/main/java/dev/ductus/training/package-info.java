/**
 * Trains networks on libtorch. A recipe brings the examples and the loss, and this package does the
 * rest:
 *
 * <pre>{@code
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
 * Runtime. libtorch's seed and thread count belong to the process, so train one thing at a time.
 */
@NullMarked
package dev.ductus.training;

import org.jspecify.annotations.NullMarked;
