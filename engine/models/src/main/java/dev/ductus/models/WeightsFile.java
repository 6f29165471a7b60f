package dev.ductus.models;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.UnavailableException;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Safetensors;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file that {@code ductus train} wrote, in a jar or in a user's folder. */
public final class WeightsFile {
  private interface Source {
    ByteBuffer read() throws IOException;
  }

  private record Loaded(Object model, Supplier<String> sha256) {}

  private final String name;
  private final String place;
  private final Source source;

  private WeightsFile(String name, String place, Source source) {
    this.name = name;
    this.place = place;
    this.source = source;
  }

  /** Returns a user's file, which provenance calls {@code name}. */
  public static WeightsFile at(String name, Path file) {
    return new WeightsFile(
        name,
        file.toString(),
        () -> {
          if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + ": no such file; 'ductus train' writes it");
          }
          try (FileChannel channel = FileChannel.open(file)) {
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
          }
        });
  }

  /** Returns a shipped file, by its path under {@code dev/ductus} in a jar that the user sees. */
  public static WeightsFile shipped(String name, String path, Class<?> user) {
    String resource = "dev/ductus/" + path;
    return new WeightsFile(
        name,
        "jar:" + resource,
        () -> {
          // A class in a named module sees another module's files only through its loader.
          try (InputStream in = user.getClassLoader().getResourceAsStream(resource)) {
            if (in == null) {
              throw new UnavailableException(path + " needs the jar dev.ductus:ductus-weights");
            }
            return ByteBuffer.wrap(in.readAllBytes());
          }
        });
  }

  /**
   * Returns the toolkit's one copy of the contents, and records their hash in provenance.
   *
   * @param parser takes the file's place, for messages, and its bytes
   * @throws BadInputException if a user's file is missing, malformed, or from a newer Ductus
   * @throws UnavailableException if a shipped file's jar is absent
   */
  public <T> T load(Operators kit, Class<T> type, BiFunction<String, ByteBuffer, T> parser) {
    Loaded loaded = kit.shared(Loaded.class, type.getName() + " " + place, () -> read(parser));
    if (kit instanceof Context context) {
      context.recordModel(name, loaded.sha256());
    }
    return type.cast(loaded.model());
  }

  /** Returns the adapter in a trained model's folder, or {@link Adapter#NONE} for any other. */
  public static Adapter adapterIn(Operators kit, String model) {
    File trained = new File(model, Adapter.FILE);
    return trained.isFile() ? at(model, trained.toPath()).adapter(kit) : Adapter.NONE;
  }

  /** Loads it as an adapter. */
  public Adapter adapter(Operators kit) {
    return load(kit, Adapter.class, (at, bytes) -> Adapter.of(at, Safetensors.read(at, bytes)));
  }

  private Loaded read(BiFunction<String, ByteBuffer, ?> parser) {
    try {
      ByteBuffer bytes = source.read();
      ByteBuffer whole = bytes.duplicate();
      Supplier<String> sha256 =
          Suppliers.memoize(() -> Hashing.sha256().hashBytes(whole).toString());
      if (bytes instanceof MappedByteBuffer) {
        // A user's file may be written again before anyone asks.
        var unused = sha256.get();
      }
      return new Loaded(parser.apply(place, bytes), sha256);
    } catch (IOException e) {
      Cancellation.check();
      throw new BadInputException(place + ": cannot be read: " + e.getClass().getSimpleName(), e);
    }
  }

  /**
   * Refuses a file that is not {@code what} it should be, in the version that this Ductus reads.
   */
  public static void checkVersion(String place, String what, @Nullable String found, int known) {
    if (found == null || !found.matches("\\d{1,9}")) {
      throw new BadInputException(place + ": is not " + what + " that 'ductus train' wrote");
    }
    int version = Integer.parseInt(found);
    if (version != known) {
      String age =
          version > known
              ? "a newer Ductus; upgrade to read it"
              : "an older Ductus; train it again";
      throw new BadInputException(place + ": was written by " + age);
    }
  }

  @Override
  public String toString() {
    return place;
  }
}
