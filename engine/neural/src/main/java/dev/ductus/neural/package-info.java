/**
 * Runs transformer encoders on ONNX Runtime, for the built-in operators. Not API.
 *
 * <p>A {@link dev.ductus.neural.Model} is a base: its tokenizer, architecture and weights. {@link
 * dev.ductus.neural.SentenceEncoder}, {@link dev.ductus.neural.TextClassifier}, {@link
 * dev.ductus.neural.TokenClassifier} and {@link dev.ductus.neural.MaskedWords} use it in the usual
 * ways. For anything else, describe a network and give it an adapter:
 *
 * <pre>{@code
 * Model model = Model.load(context, "roberta-base");
 * Architecture base = model.architecture();
 * Blueprint blueprint = ops -> ops.linear(ops.pool(base.state(ops, 4), Pooling.MEAN), "head", 64);
 * Network network = model.network(blueprint, Adapter.read(file), Precision.FULL);
 * List<float[]> vectors = network.run(sequences);
 * }</pre>
 */
@NullMarked
package dev.ductus.neural;

import org.jspecify.annotations.NullMarked;
