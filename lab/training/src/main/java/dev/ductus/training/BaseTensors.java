package dev.ductus.training;

import dev.ductus.models.tensor.Weights;
import java.util.HashMap;
import java.util.Map;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch.ScalarType;

/** A base model's weights on the device, each either frozen or a parameter. */
final class BaseTensors implements AutoCloseable {
  private final Weights weights;
  private final Parameters parameters;
  private final ScalarType type;
  private final Map<String, Tensor> frozen = new HashMap<>();

  BaseTensors(Weights weights, Parameters parameters) {
    this(weights, parameters, ScalarType.Float);
  }

  /** Holds the frozen tensors as {@code type}. Parameters are always in single precision. */
  BaseTensors(Weights weights, Parameters parameters, ScalarType type) {
    this.type = type;
    this.weights = weights;
    this.parameters = parameters;
  }

  /** The first use decides, so that a tensor that two layers share is the same in both. */
  Tensor get(String name, boolean train) {
    if (!frozen.containsKey(name) && (train || parameters.all().containsKey(name))) {
      return parameters.declare(name, () -> weights.get(name));
    }
    return frozen.computeIfAbsent(
        name,
        unused -> {
          try (PointerScope scope = new PointerScope()) {
            return parameters.torch().tensor(weights.get(name)).to(type).retainReference();
          }
        });
  }

  boolean has(String name, int outputs, int inputs) {
    return weights.find(name).filter(w -> w.rows() == outputs && w.columns() == inputs).isPresent();
  }

  @Override
  public void close() {
    frozen.values().forEach(Tensor::deallocate);
    frozen.clear();
  }
}
