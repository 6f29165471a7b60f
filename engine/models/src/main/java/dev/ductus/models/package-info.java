/**
 * What the built-in operators ask of a model, in pure Java. Not API.
 *
 * <p>A {@link dev.ductus.models.Model} embeds, classifies, fills masks or generates, on whatever
 * {@link dev.ductus.models.ModelRuntime} is installed. For anything else, describe a network:
 *
 * <pre>{@code
 * Model model = Model.load(context, "roberta-base");
 * Architecture base = model.architecture();
 * Blueprint blueprint = ops -> ops.linear(ops.pool(base.state(ops, 4), Pooling.MEAN), "head", 64);
 * List<float[]> vectors = model.network(blueprint, adapter, Precision.FULL).run(sequences);
 * }</pre>
 */
@NullMarked
package dev.ductus.models;

import org.jspecify.annotations.NullMarked;
