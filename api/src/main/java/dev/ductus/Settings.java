package dev.ductus;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a host decides for all of a toolkit's operators.
 *
 * <pre>{@code
 * Toolkit.load(Settings.defaults().withDownloads(true).withSeed(7));
 * }</pre>
 */
public final class Settings {
  /** Where models run. */
  public enum Device {
    /** On the processor. */
    CPU,
    /** On an NVIDIA GPU, or not at all. */
    CUDA,
    /** On a GPU if one works, otherwise on the processor. */
    AUTO
  }

  private static final class Values {
    long seed;
    int threads = Runtime.getRuntime().availableProcessors();
    Device device = Device.CPU;
    boolean classic;
    boolean fallback = true;
    boolean downloads;
    Optional<Path> modelDirectory = Optional.empty();
    Progress progress = Progress.NONE;
  }

  private final Values values;

  private Settings(Values values) {
    this.values = values;
  }

  /** Returns seed 0, all available processors, no GPU and no downloads. */
  public static Settings defaults() {
    return new Settings(new Values());
  }

  private Settings with(Consumer<Values> change) {
    Values copy = new Values();
    copy.seed = values.seed;
    copy.threads = values.threads;
    copy.device = values.device;
    copy.classic = values.classic;
    copy.fallback = values.fallback;
    copy.downloads = values.downloads;
    copy.modelDirectory = values.modelDirectory;
    copy.progress = values.progress;
    change.accept(copy);
    return new Settings(copy);
  }

  /** Sets the seed of every random choice. */
  public Settings withSeed(long seed) {
    return with(copy -> copy.seed = seed);
  }

  /** Sets the most threads that one call may use. */
  public Settings withThreads(int threads) {
    if (threads < 1) {
      throw new BadInputException("Threads must be at least 1, not " + threads);
    }
    return with(copy -> copy.threads = threads);
  }

  /** Sets where models run. */
  public Settings withDevice(Device device) {
    return with(copy -> copy.device = device);
  }

  /** Sets whether to keep to the classic paths: pure Java, with no model to download. */
  public Settings withClassic(boolean classic) {
    return with(copy -> copy.classic = classic);
  }

  /** Sets whether an operator whose model is unavailable may take its classic path and warn. */
  public Settings withFallback(boolean fallback) {
    return with(copy -> copy.fallback = fallback);
  }

  /** Sets whether missing models may be downloaded, which is the only use of the network. */
  public Settings withDownloads(boolean downloads) {
    return with(copy -> copy.downloads = downloads);
  }

  /** Sets the folder that holds models. */
  public Settings withModelDirectory(Path directory) {
    return with(copy -> copy.modelDirectory = Optional.of(directory));
  }

  /** Sets who hears of downloads and other long work. */
  public Settings withProgress(Progress progress) {
    return with(copy -> copy.progress = progress);
  }

  /** Returns the seed of every random choice. */
  public long seed() {
    return values.seed;
  }

  /** Returns the most threads that one call may use. The default follows a container's quota. */
  public int threads() {
    return values.threads;
  }

  /** Returns where models run. */
  public Device device() {
    return values.device;
  }

  /** Returns whether to keep to the classic paths. */
  public boolean classic() {
    return values.classic;
  }

  /** Returns whether an operator whose model is unavailable may take its classic path and warn. */
  public boolean fallback() {
    return values.fallback;
  }

  /** Returns whether missing models may be downloaded. */
  public boolean downloads() {
    return values.downloads;
  }

  /** Returns the folder that holds models, if the host chose one. */
  public Optional<Path> modelDirectory() {
    return values.modelDirectory;
  }

  /** Returns what to tell of long work. */
  public Progress progress() {
    return new ThreadProgress(values.progress);
  }
}
