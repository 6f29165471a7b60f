package dev.ductus;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Values for an operator's options. The toolkit checks them when it creates the operator.
 *
 * <pre>{@code
 * kit.transformer("contractions", Options.of("direction", "expand"));
 * }</pre>
 *
 * <p>{@link #NONE} is the empty set. Immutable and thread-safe.
 *
 * @param values the values as text, sorted by name
 */
public record Options(Map<String, String> values) {
  /** Leaves every option at its default. */
  public static final Options NONE = new Options(Map.of());

  /** Copies the map. */
  public Options {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }

  /** Returns one option. The value may be text, a number, a boolean, an enum, a path or a list. */
  public static Options of(String name, Object value) {
    return NONE.with(name, value);
  }

  /** Returns these options with one more, or with one replaced. */
  public Options with(String name, Object value) {
    Map<String, String> all = new TreeMap<>(values);
    all.put(name, format(value));
    return new Options(all);
  }

  /**
   * Returns an option's value, or its default.
   *
   * @throws BadInputException if the value does not parse
   */
  public <T> T get(Option<T> option) {
    return option.parse(values.getOrDefault(option.name(), option.defaultText()));
  }

  static String format(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Options::format).collect(Collectors.joining("+"));
    }
    return value.toString();
  }
}
