package dev.ductus.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's entry points, which {@code tools/fuzz} calls with a target's name and a folder. */
public final class Fuzz {
  private static Target target;

  private Fuzz() {}

  static Target target(String name, Path scratch) {
    return switch (name) {
      case "tokenizer" -> new TokenizerTarget(scratch);
      case "safetensors" -> new SafetensorsTarget();
      case "profile" -> new ProfileTarget();
      case "vectors" -> new VectorsTarget(scratch);
      default -> throw new IllegalArgumentException("No such target: " + name);
    };
  }

  /** Chooses the target, and puts its seeds in the corpus. */
  public static void fuzzerInitialize(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    target = target(args[0], Files.createDirectories(folder.resolve("scratch")));
    List<byte[]> seeds = target.seeds();
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(folder.resolve("corpus").resolve("seed-" + i), seeds.get(i));
    }
  }

  /** Runs one input. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    target.accepts(bytes);
  }
}
