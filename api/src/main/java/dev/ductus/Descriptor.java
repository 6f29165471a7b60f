package dev.ductus;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What an operator says of itself, without being created.
 *
 * <pre>{@code
 * Descriptor.of("whilst", "Replaces 'whilst' by 'while'.")
 *     .keepingMeaning()
 *     .withExample(Options.NONE, "Sit whilst I cook.", "Sit while I cook.");
 * }</pre>
 */
public final class Descriptor {
  private static final Pattern ID = Pattern.compile("[a-z][a-z0-9.-]*");

  private final String id;
  private final String summary;
  private final List<Option<?>> options;
  private final List<Example> examples;
  private final String scale;
  private final boolean keepsMeaning;
  private final boolean neural;

  private Descriptor(
      String id,
      String summary,
      List<Option<?>> options,
      List<Example> examples,
      String scale,
      boolean keepsMeaning,
      boolean neural) {
    this.id = id;
    this.summary = summary;
    this.options = List.copyOf(options);
    this.examples = List.copyOf(examples);
    this.scale = scale;
    this.keepsMeaning = keepsMeaning;
    this.neural = neural;
  }

  /** Starts a descriptor. An id is a lower-case letter, then letters, digits, stops or hyphens. */
  public static Descriptor of(String id, String summary) {
    if (!ID.matcher(id).matches()) {
      throw new IllegalArgumentException("The id '" + id + "' does not match " + ID);
    }
    return new Descriptor(id, summary, List.of(), List.of(), "", false, false);
  }

  /** Returns this descriptor with more options. */
  public Descriptor withOptions(Option<?>... more) {
    List<Option<?>> all = new ArrayList<>(options);
    all.addAll(List.of(more));
    return new Descriptor(id, summary, all, examples, scale, keepsMeaning, neural);
  }

  /** Returns this descriptor with one more example. Equal texts show where nothing must change. */
  public Descriptor withExample(Options settings, String input, String output) {
    List<Example> all = new ArrayList<>(examples);
    all.add(new Example(settings, input, output));
    return new Descriptor(id, summary, options, all, scale, keepsMeaning, neural);
  }

  /** Returns this descriptor with the range and meaning of its scores, in words. */
  public Descriptor withScale(String scale) {
    return new Descriptor(id, summary, options, examples, scale, keepsMeaning, neural);
  }

  /** Declares that each of a transformer's alternatives keeps meaning, so a masker may use it. */
  public Descriptor keepingMeaning() {
    return new Descriptor(id, summary, options, examples, scale, true, neural);
  }

  /** Declares that the operator cannot work without a model or native code. */
  public Descriptor needingModel() {
    return new Descriptor(id, summary, options, examples, scale, keepsMeaning, true);
  }

  /** Returns the id, which is unique within the operator's kind. */
  public String id() {
    return id;
  }

  /** Returns what the operator does, in a sentence. */
  public String summary() {
    return summary;
  }

  /** Returns the options. */
  public List<Option<?>> options() {
    return options;
  }

  /** Returns the examples. */
  public List<Example> examples() {
    return examples;
  }

  /** Returns the range and meaning of the scores, if the operator gives any. */
  public Optional<String> scale() {
    return scale.isEmpty() ? Optional.empty() : Optional.of(scale);
  }

  /** Returns whether each of a transformer's alternatives keeps meaning. */
  public boolean keepsMeaning() {
    return keepsMeaning;
  }

  /** Returns whether the operator cannot work without a model or native code. */
  public boolean needsModel() {
    return neural;
  }

  /** Returns every option's value, defaults included, and refuses unknown names and bad values. */
  Options resolve(Options given) {
    List<String> names = options.stream().map(Option::name).toList();
    for (String name : given.values().keySet()) {
      if (!names.contains(name)) {
        throw new BadInputException(
            "'%s' has no option '%s'; it takes %s"
                .formatted(id, name, names.isEmpty() ? "none" : String.join(", ", names)));
      }
    }
    Options resolved = Options.NONE;
    for (Option<?> option : options) {
      String text = given.values().getOrDefault(option.name(), option.defaultText());
      option.parse(text);
      resolved = resolved.with(option.name(), text);
    }
    return resolved;
  }

  /**
   * What a transformer makes of a text.
   *
   * @param options its options
   * @param input the text
   * @param output the text after its edits
   */
  public record Example(Options options, String input, String output) {}
}
