package dev.ductus.detectors.encoders;

import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.UnavailableException;
import dev.ductus.detectors.style.model.StyleModel;
import dev.ductus.spi.Context;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where an encoder's trained weights are: in the user's folder, or else on the class path. */
final class ModelSource {
  static final Option<Optional<Path>> FOLDER =
      Option.path(
          "model", "A folder from 'ductus train encoder', in place of the shipped weights.");

  private record Loaded(StyleModel model, String sha256) {}

  private final String id;
  private final String resource;
  private final Optional<Path> file;

  ModelSource(String id, String resourceFolder, Options options) {
    this.id = id;
    this.resource = resourceFolder + StyleModel.FILE;
    this.file = options.get(FOLDER).map(folder -> folder.resolve(StyleModel.FILE));
  }

  StyleModel load(Context context) {
    Loaded loaded = context.shared(Loaded.class, toString(), this::read);
    context.recordModel(id, loaded.sha256());
    return loaded.model();
  }

  private Loaded read() {
    if (file.isPresent() && !Files.isRegularFile(file.get())) {
      throw new BadInputException(this + ": no such file; 'ductus train encoder' writes it");
    }
    try (InputStream in =
        file.isPresent()
            ? Files.newInputStream(file.get())
            : ModelSource.class.getClassLoader().getResourceAsStream(resource)) {
      if (in == null) {
        throw new UnavailableException(
            "The encoder '" + id + "' needs dev.ductus:ductus-weights on the class path");
      }
      byte[] bytes = in.readAllBytes();
      return new Loaded(
          StyleModel.read(toString(), bytes), Hashing.sha256().hashBytes(bytes).toString());
    } catch (IOException e) {
      throw new BadInputException(this + ": cannot be read", e);
    }
  }

  @Override
  public String toString() {
    return file.map(Path::toString).orElse(resource);
  }
}
