package dev.ductus.training;

import com.google.common.base.Throwables;
import dev.ductus.Settings;
import dev.ductus.UnavailableException;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tensor.Weight;
import java.util.Arrays;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.bytedeco.pytorch.Device;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;
import org.slf4j.LoggerFactory;

/**
 * libtorch, loaded, and the way for arrays to and from its device. A tensor lives until the {@link
 * PointerScope} that it was made in closes, and the {@link Trainer} opens one for each step.
 */
public final class Torch {
  private final boolean cuda;

  private Torch(boolean cuda) {
    this.cuda = cuda;
  }

  /**
   * Loads the library, and applies the settings' device and threads.
   *
   * @throws UnavailableException if the library or the device is not to be had
   */
  public static Torch start(Settings settings) {
    if (settings.classic()) {
      throw new UnavailableException("Training a network is not a classic path");
    }
    try {
      torch.set_num_threads(settings.threads());
      openblas_nolapack.blas_set_num_threads(settings.threads());
    } catch (LinkageError e) {
      throw new UnavailableException(
          ("libtorch could not load (%s). It needs Linux or Windows on x86-64 or macOS on Arm, and"
                  + " 500 MB in ~/.javacpp or in -Dorg.bytedeco.javacpp.cachedir")
              .formatted(Throwables.getRootCause(e)),
          e);
    }
    if (settings.device() == Settings.Device.CPU) {
      return new Torch(false);
    }
    if (torch.cuda_is_available()) {
      LoggerFactory.getLogger(Torch.class).info("Training runs on CUDA");
      return new Torch(true);
    }
    String cause =
        "libtorch finds no device; it needs DUCTUS_CUDA=1, an NVIDIA driver and CUDA 13's"
            + " libraries";
    if (settings.device() == Settings.Device.CUDA) {
      throw new UnavailableException("CUDA is not available: " + cause);
    }
    LoggerFactory.getLogger(Torch.class).info("Training runs on the CPU, since {}", cause);
    return new Torch(false);
  }

  /** Returns whether tensors live on a GPU. */
  public boolean onCuda() {
    return cuda;
  }

  /** Returns a tensor of this shape, with a copy of the values. */
  public Tensor floats(float[] values, long... shape) {
    Tensor tensor = torch.empty(values.length);
    if (values.length > 0) {
      tensor.data_ptr_float().put(values);
    }
    return place(shape.length == 0 ? tensor : tensor.reshape(shape), ScalarType.Float);
  }

  /** Returns a vector of 64-bit integers, as indices and class labels must be. */
  public Tensor longs(int... values) {
    Tensor tensor = torch.empty(values.length).to(ScalarType.Long);
    if (values.length > 0) {
      tensor.data_ptr_long().put(Arrays.stream(values).asLongStream().toArray());
    }
    return place(tensor, ScalarType.Long);
  }

  Tensor longs(TokenBatch.Indices indices) {
    return longs(indices.values()).reshape(indices.shape());
  }

  Tensor tensor(Weight weight) {
    return floats(weight.floats(), weight.shape());
  }

  private Tensor place(Tensor tensor, ScalarType type) {
    return cuda ? tensor.to(new Device("cuda"), type) : tensor;
  }

  /** Returns a copy of a tensor's values in row-major order. */
  public static float[] array(Tensor tensor) {
    try (PointerScope scope = new PointerScope()) {
      Tensor flat = tensor.detach().cpu().to(ScalarType.Float).contiguous();
      float[] values = new float[Math.toIntExact(flat.numel())];
      if (values.length > 0) {
        flat.data_ptr_float().get(values);
      }
      return values;
    }
  }

  /** Returns a copy of a tensor, to store. */
  public static Weight weight(Tensor tensor) {
    return Weight.of(array(tensor), tensor.shape());
  }
}
