package dev.ductus.training.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import dev.ductus.DuctusException;
import dev.ductus.Progress;
import dev.ductus.detectors.style.model.StateReader;
import dev.ductus.formats.IoErrors;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The base's states for each window. Reading them is nearly all the cost of training, so they can
 * be kept in a file of records, each a window's hash and its states, from which a later or
 * interrupted run goes on.
 */
final class StateStore {
  private static final int WINDOWS_AT_ONCE = 256;

  private final StateReader reader;
  private final Optional<Path> folder;
  private final Map<Long, float[]> states = new HashMap<>();

  /** How many bytes of the file are in memory. */
  private long loaded;

  StateStore(StateReader reader, Optional<Path> folder) {
    this.reader = reader;
    this.folder = folder;
  }

  float[] get(String window) {
    return Objects.requireNonNull(states.get(key(window)));
  }

  void add(Collection<String> windows, Progress progress) {
    try (FileChannel file = folder.isPresent() ? open(folder.get()) : null) {
      List<String> missing =
          windows.stream().distinct().filter(window -> !states.containsKey(key(window))).toList();
      int done = 0;
      for (List<String> batch : Lists.partition(missing, WINDOWS_AT_ONCE)) {
        List<float[]> read = reader.read(batch);
        for (int i = 0; i < batch.size(); i++) {
          keep(key(batch.get(i)), read.get(i), file);
        }
        done += batch.size();
        progress.update("Reading with the base", done, missing.size());
      }
    } catch (IOException e) {
      throw new DuctusException(folder.orElseThrow() + ": " + IoErrors.cause(e), e);
    }
  }

  /** Loads the whole records, and leaves the position after the last, over any torn one. */
  private FileChannel open(Path parent) throws IOException {
    String name =
        "states-v1-%s-%d.bin"
            .formatted(reader.base().sha256().substring(0, 16), reader.base().layers());
    Files.createDirectories(parent);
    int width = reader.read(List.of(".")).get(0).length;
    FileChannel file = FileChannel.open(parent.resolve(name), CREATE, READ, WRITE);
    try {
      file.lock();
      ByteBuffer record = ByteBuffer.allocate(Long.BYTES + Float.BYTES * width);
      file.position(Math.min(loaded, file.size() - file.size() % record.capacity()));
      while (file.position() + record.capacity() <= file.size()) {
        file.read(record.clear());
        float[] state = new float[width];
        states.put(record.flip().getLong(), state);
        record.asFloatBuffer().get(state);
      }
      loaded = file.position();
      return file;
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  private void keep(long key, float[] state, @Nullable FileChannel file) throws IOException {
    states.put(key, state);
    if (file != null) {
      ByteBuffer record = ByteBuffer.allocate(Long.BYTES + Float.BYTES * state.length).putLong(key);
      record.asFloatBuffer().put(state);
      for (record.clear(); record.hasRemaining(); ) {
        file.write(record);
      }
    }
  }

  private static long key(String window) {
    return Hashing.sha256().hashString(window, UTF_8).asLong();
  }
}
