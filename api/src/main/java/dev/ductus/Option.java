package dev.ductus;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A named, typed setting of an operator. A value that does not parse is an error, never the
 * default.
 *
 * <pre>{@code
 * static final Option<Integer> DEPTH = Option.integer("depth", 2, 1, 9, "How far to look.");
 * int depth = options.get(DEPTH);
 * }</pre>
 *
 * <p>Empty text is no path and no names; for a number, switch or choice it is an error. Immutable
 * and thread-safe.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
  private final String name;
  private final String description;
  private final String expected;
  private final String defaultText;
  private final boolean literal;
  private final Function<String, Optional<T>> parser;

  private Option(
      String name,
      String description,
      String expected,
      String defaultText,
      boolean literal,
      Function<String, Optional<T>> parser) {
    this.name = Objects.requireNonNull(name, "name");
    this.description = description;
    this.expected = expected;
    this.defaultText = defaultText;
    this.literal = literal;
    this.parser = parser;
    parse(defaultText);
  }

  /** Returns a choice among an enum's constants, written in lower case with hyphens. */
  public static <E extends Enum<E>> Option<E> choice(String name, E fallback, String description) {
    List<E> all = List.of(fallback.getDeclaringClass().getEnumConstants());
    return new Option<>(
        name,
        description,
        all.stream().map(Options::format).collect(Collectors.joining("|")),
        Options.format(fallback),
        true,
        text -> all.stream().filter(e -> Options.format(e).equalsIgnoreCase(text)).findFirst());
  }

  /** Returns a switch. */
  public static Option<Boolean> flag(String name, boolean fallback, String description) {
    return new Option<>(
        name,
        description,
        "true|false",
        String.valueOf(fallback),
        true,
        text ->
            Optional.of(text.toLowerCase(Locale.ROOT))
                .filter(value -> value.equals("true") || value.equals("false"))
                .map(Boolean::valueOf));
  }

  /** Returns a whole number from {@code min} to {@code max}. */
  public static Option<Integer> integer(
      String name, int fallback, int min, int max, String description) {
    return new Option<>(
        name,
        description,
        "a whole number from " + min + " to " + max,
        String.valueOf(fallback),
        true,
        text -> Optional.of(Integer.valueOf(text)).filter(n -> n >= min && n <= max));
  }

  /** Returns a number from {@code min} to {@code max}. */
  public static Option<Double> number(
      String name, double fallback, double min, double max, String description) {
    return new Option<>(
        name,
        description,
        "a number from " + min + " to " + max,
        String.valueOf(fallback),
        true,
        text -> Optional.of(Double.valueOf(text)).filter(n -> n >= min && n <= max));
  }

  /** Returns free text, such as a model's name. */
  public static Option<String> text(String name, String fallback, String description) {
    return new Option<>(name, description, "text", fallback, false, Optional::of);
  }

  /** Returns a file or folder, which is absent by default. */
  public static Option<Optional<Path>> path(String name, String description) {
    return new Option<>(
        name,
        description,
        "a path",
        "",
        false,
        text -> Optional.of(text.isEmpty() ? Optional.empty() : Optional.of(Path.of(text))));
  }

  /** Returns a list of names joined by {@code +}, which is empty by default. */
  public static Option<List<String>> names(String name, String description) {
    return new Option<>(
        name,
        description,
        "names joined by +",
        "",
        false,
        text -> Optional.of(Arrays.stream(text.split("\\+")).filter(s -> !s.isEmpty()).toList()));
  }

  /**
   * Returns this text or list of names with the promise that its operator takes the value as it
   * stands, as a word or an operator's id, and never opens it as a file, a model or an address.
   */
  public Option<T> literal() {
    return new Option<>(name, description, expected, defaultText, true, parser);
  }

  /**
   * Returns whether a stranger, such as a server's client, may safely set it: a number, a switch, a
   * choice, or what was declared {@link #literal}.
   */
  public boolean isLiteral() {
    return literal;
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns what the option does. */
  public String description() {
    return description;
  }

  /** Returns the values that it takes, in words. */
  public String expected() {
    return expected;
  }

  /** Returns the default as a user would write it. */
  public String defaultText() {
    return defaultText;
  }

  T parse(String text) {
    String problem = "Option '%s' cannot be '%s'; expected %s".formatted(name, text, expected);
    try {
      return parser.apply(text).orElseThrow(() -> new BadInputException(problem));
    } catch (NumberFormatException | InvalidPathException e) {
      throw new BadInputException(problem, e);
    }
  }
}
