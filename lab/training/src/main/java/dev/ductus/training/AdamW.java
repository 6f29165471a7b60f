package dev.ductus.training;

import dev.ductus.DuctusException;
import dev.ductus.models.tensor.Weight;
import java.util.Map;
import java.util.TreeMap;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.NoGradGuard;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/** The optimiser. It is written out because libtorch's own can save its state only as a pickle. */
final class AdamW implements AutoCloseable {
  private static final double BETA1 = 0.9;
  private static final double BETA2 = 0.999;
  private static final double EPSILON = 1e-8;

  private final Parameters parameters;
  private final Schedule schedule;
  private final Map<String, Tensor> moments = new TreeMap<>();

  AdamW(Parameters parameters, Schedule schedule) {
    this.parameters = parameters;
    this.schedule = schedule;
    parameters.all().keySet().forEach(name -> moment(name, 1));
    parameters.all().keySet().forEach(name -> moment(name, 2));
  }

  private Tensor moment(String name, int order) {
    return moments.computeIfAbsent(
        "adam" + order + "." + name,
        unused -> torch.zeros_like(parameters.all().get(name)).retainReference());
  }

  /** Applies the gradients, and clears them. */
  void update(int step, double rate) {
    try (PointerScope scope = new PointerScope();
        NoGradGuard guard = new NoGradGuard()) {
      double squares = 0;
      for (Tensor parameter : parameters.all().values()) {
        if (parameter.grad().defined()) {
          squares += Math.pow(parameter.grad().norm().item_double(), 2);
        }
      }
      if (!Double.isFinite(squares)) {
        throw new DuctusException(
            "Training diverged at step " + (step + 1) + "; lower the learning rate");
      }
      double clip = Math.min(1, schedule.maxGradient() / (Math.sqrt(squares) + 1e-6));
      parameters.all().forEach((name, parameter) -> update(name, parameter, clip, step, rate));
    }
  }

  private void update(String name, Tensor parameter, double clip, int step, double rate) {
    if (!parameter.grad().defined()) {
      return;
    }
    try (PointerScope scope = new PointerScope()) {
      Tensor gradient = parameter.grad().mul_(new Scalar(clip));
      Tensor mean = moment(name, 1).lerp_(gradient, new Scalar(1 - BETA1));
      Tensor square =
          moment(name, 2)
              .mul_(new Scalar(BETA2))
              .addcmul_(gradient, gradient, new Scalar(1 - BETA2));
      double correction = Math.sqrt(1 - Math.pow(BETA2, step + 1));
      if (parameter.dim() > 1) {
        parameter.mul_(new Scalar(1 - rate * schedule.weightDecay()));
      }
      parameter.addcdiv_(
          mean,
          square.sqrt().add_(new Scalar(EPSILON * correction)),
          new Scalar(-rate * correction / (1 - Math.pow(BETA1, step + 1))));
      // Undefined rather than zero, so that a resumed run skips the same parameters.
      parameter.mutable_grad().reset();
    }
  }

  Map<String, Weight> snapshot() {
    Map<String, Weight> values = new TreeMap<>();
    moments.forEach((name, tensor) -> values.put(name, Torch.weight(tensor)));
    return values;
  }

  void restore(Map<String, Weight> values) {
    moments.forEach((name, tensor) -> parameters.copy(name, values, tensor));
  }

  @Override
  public void close() {
    moments.values().forEach(Tensor::deallocate);
    moments.clear();
  }
}
