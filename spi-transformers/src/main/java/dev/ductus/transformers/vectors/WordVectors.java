package dev.ductus.transformers.vectors;

import dev.ductus.spi.Context;
import java.nio.file.Path;
import java.util.Optional;

/** Vectors of unit length for lower-case words. Implementations are thread-safe. */
public interface WordVectors {
  /** Returns a word's vector, which must not be changed, if it has one. */
  Optional<float[]> of(String word);

  /** Returns the toolkit's one copy of a file's vectors, or with no file, of MiniLM's. */
  static WordVectors load(Context context, Optional<Path> file) {
    if (file.isEmpty()) {
      return LemmaVectors.load(context);
    }
    Path path = file.get();
    VectorFile vectors =
        context.shared(
            VectorFile.class, path.toAbsolutePath().toString(), () -> VectorFile.read(path));
    context.recordModel(String.valueOf(path.getFileName()), vectors.sha256());
    return vectors;
  }
}
