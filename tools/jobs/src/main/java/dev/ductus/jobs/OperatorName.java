package dev.ductus.jobs;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.Options;

/**
 * An operator with its options. Immutable.
 *
 * <pre>{@code
 * OperatorName name = OperatorName.parse("contractions:direction=expand");
 * Transformer expand = kit.transformer(name.id(), name.options());
 * }</pre>
 *
 * @param id the operator's id, which only a toolkit can check
 * @param options its options
 */
public record OperatorName(String id, Options options) {
  /**
   * Reads {@code ID} or {@code ID:KEY=VALUE,KEY=VALUE}. An empty text gives an empty id.
   *
   * @throws BadInputException if an option lacks its key or is set twice
   */
  public static OperatorName parse(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      return new OperatorName(text, Options.NONE);
    }
    Options options = Options.NONE;
    for (String pair : Splitter.on(',').omitEmptyStrings().split(text.substring(colon + 1))) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw new BadInputException("'" + pair + "' in '" + text + "' is not KEY=VALUE");
      }
      String key = pair.substring(0, equals);
      if (options.values().containsKey(key)) {
        throw new BadInputException("'" + text + "' sets '" + key + "' twice");
      }
      options = options.with(key, pair.substring(equals + 1));
    }
    return new OperatorName(text.substring(0, colon), options);
  }
}
