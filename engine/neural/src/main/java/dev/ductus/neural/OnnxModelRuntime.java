package dev.ductus.neural;

import com.google.auto.service.AutoService;
import dev.ductus.Operators;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.models.ModelRuntime;
import dev.ductus.neural.store.ModelStore;

/** Runs models on ONNX Runtime, from the files that the {@link ModelStore} finds. */
@AutoService(ModelRuntime.class)
public final class OnnxModelRuntime implements ModelRuntime {
  @Override
  public Model load(Operators kit, String name) {
    Settings settings = kit.settings();
    ModelStore store = kit.shared(ModelStore.class, "", () -> ModelStore.of(settings));
    // Before any download, which is no use to a machine that cannot run it.
    NativeRuntime runtime =
        kit.shared(NativeRuntime.class, "", () -> NativeRuntime.start(settings.device()));
    return kit.shared(
        Model.class,
        store.fullName(name),
        () -> new OnnxModel(runtime, store.fetch(name), settings.threads()));
  }

  @Override
  public Model open(String name, Settings settings) {
    NativeRuntime runtime = NativeRuntime.start(settings.device());
    return new OnnxModel(runtime, ModelStore.of(settings).fetch(name), settings.threads());
  }
}
