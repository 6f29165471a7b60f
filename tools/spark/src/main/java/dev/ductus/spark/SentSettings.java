package dev.ductus.spark;

import dev.ductus.Settings;
import java.io.Serializable;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Settings in a form that can be sent to an executor, and compared there. */
record SentSettings(
    long seed,
    int threads,
    Settings.Device device,
    boolean classic,
    boolean fallback,
    boolean downloads,
    @Nullable String modelDirectory)
    implements Serializable {

  static SentSettings of(Settings settings) {
    return new SentSettings(
        settings.seed(),
        settings.threads(),
        settings.device(),
        settings.classic(),
        settings.fallback(),
        settings.downloads(),
        settings.modelDirectory().map(Path::toString).orElse(null));
  }

  Settings toSettings() {
    Settings settings =
        Settings.defaults()
            .withSeed(seed)
            .withThreads(threads)
            .withDevice(device)
            .withClassic(classic)
            .withFallback(fallback)
            .withDownloads(downloads);
    return modelDirectory == null ? settings : settings.withModelDirectory(Path.of(modelDirectory));
  }
}
