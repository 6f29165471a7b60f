package dev.ductus.training;

import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.models.tensor.Weight;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.NoGradGuard;
import org.bytedeco.pytorch.Tensor;

/**
 * The tensors that training changes, by name. Declare them all before training starts. Closing
 * frees them. It is not thread-safe.
 */
public final class Parameters implements AutoCloseable {
  private final Settings settings;
  private final Torch torch;
  private final Map<String, Tensor> tensors = new TreeMap<>();

  /** Starts an empty set on the settings' device. */
  public Parameters(Settings settings) {
    this.settings = settings;
    this.torch = Torch.start(settings);
  }

  /** Returns the device's converter. */
  public Torch torch() {
    return torch;
  }

  Settings settings() {
    return settings;
  }

  /** Returns a parameter, which starts from {@code initial} if it is new. */
  public Tensor declare(String name, Supplier<Weight> initial) {
    Tensor tensor = tensors.get(name);
    if (tensor == null) {
      try (PointerScope scope = new PointerScope()) {
        tensor = torch.tensor(initial.get()).detach();
        tensor.set_requires_grad(true);
        tensor.retainReference();
      }
      tensors.put(name, tensor);
    }
    return tensor;
  }

  /** Returns a parameter that starts at zero. */
  public Tensor zeros(String name, int... shape) {
    int size = Arrays.stream(shape).reduce(1, Math::multiplyExact);
    long[] sizes = Arrays.stream(shape).asLongStream().toArray();
    return declare(name, () -> Weight.of(new float[size], sizes));
  }

  /** Returns a linear layer's weight, which starts uniformly random by the seed and its name. */
  public Tensor random(String name, int outputs, int inputs) {
    return declare(
        name,
        () -> {
          Random random = new Random(31 * settings.seed() + name.hashCode());
          float[] values = new float[outputs * inputs];
          for (int i = 0; i < values.length; i++) {
            values[i] = (float) ((2 * random.nextDouble() - 1) / Math.sqrt(inputs));
          }
          return Weight.of(values, outputs, inputs);
        });
  }

  /** Returns the parameters, sorted by name. */
  public Map<String, Tensor> all() {
    return Collections.unmodifiableMap(tensors);
  }

  /** Returns how many numbers training changes. */
  public long size() {
    return tensors.values().stream().mapToLong(Tensor::numel).sum();
  }

  /** Returns a copy of the present values. */
  public Map<String, Weight> snapshot() {
    Map<String, Weight> values = new TreeMap<>();
    tensors.forEach((name, tensor) -> values.put(name, Torch.weight(tensor)));
    return values;
  }

  /**
   * Sets every parameter to the value of its name.
   *
   * @throws BadInputException if one is missing or has another shape
   */
  public void restore(Map<String, Weight> values) {
    tensors.forEach((name, tensor) -> copy(name, values, tensor));
  }

  void copy(String name, Map<String, Weight> from, Tensor to) {
    Weight value = from.get(name);
    if (value == null || !Arrays.equals(value.shape(), to.shape())) {
      throw new BadInputException(
          "The saved tensors lack " + name + " in the shape that is needed");
    }
    try (PointerScope scope = new PointerScope();
        NoGradGuard guard = new NoGradGuard()) {
      to.copy_(torch.tensor(value));
    }
  }

  @Override
  public void close() {
    tensors.values().forEach(Tensor::deallocate);
    tensors.clear();
  }
}
