package dev.ductus.models;

import dev.ductus.Operators;
import dev.ductus.Settings;
import java.util.ServiceLoader;

/** What runs models. A {@link ServiceLoader} finds it, so that a host can leave it out. */
public interface ModelRuntime {
  /** Does the work of {@link Model#load}. */
  Model load(Operators kit, String name);

  /** Does the work of {@link Model#open}. */
  Model open(String name, Settings settings);
}
