package dev.ductus.jobs;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.ductus.Options;
import dev.ductus.Provenance;
import dev.ductus.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one mapping from records to JSON. A record's components are its fields, in order. An
 * abstention or an empty optional is null, and a constant is {@code lower-case-with-hyphens}. Spans
 * are written as they are, so recount them with {@link CodePoints} first.
 */
final class Json {
  static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .addMixIn(Provenance.class, ProvenanceOrder.class)
          .addModule(
              new SimpleModule()
                  .addSerializer(Score.class, as(Score::asDouble))
                  .addSerializer(Options.class, as(Options::values))
                  .addSerializer(Path.class, as(Path::toString))
                  .addSerializer(Enum.class, as(constant -> name((Enum<?>) constant)))
                  .addSerializer(Optional.class, as(maybe -> ((Optional<?>) maybe).orElse(null)))
                  .addSerializer(
                      OptionalDouble.class, as(x -> x.isPresent() ? x.getAsDouble() : null)))
          .build();

  @JsonPropertyOrder({"id", "version", "seed", "options", "models", "parts"})
  private interface ProvenanceOrder {}

  private Json() {}

  /** Returns the value on one line. */
  static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static <T> JsonSerializer<T> as(Function<T, @Nullable Object> plain) {
    return new JsonSerializer<>() {
      @Override
      public void serialize(T value, JsonGenerator out, SerializerProvider provider)
          throws IOException {
        provider.defaultSerializeValue(plain.apply(value), out);
      }
    };
  }
}
