package dev.ductus;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
 *
 * <p>Immutable and thread-safe. Each method that declares something returns a copy.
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
  private final List<Locale> languages;

  private Descriptor(
      String id,
      String summary,
      List<Option<?>> options,
      List<Example> examples,
      String scale,
      boolean keepsMeaning,
      boolean neural,
      List<Locale> languages) {
    this.id = id;
    this.summary = summary;
    this.options = List.copyOf(options);
    this.examples = List.copyOf(examples);
    this.scale = scale;
    this.keepsMeaning = keepsMeaning;
    this.neural = neural;
    this.languages = languages;
  }

  /** Starts a descriptor. An id is a lower-case letter, then letters, digits, stops or hyphens. */
  public static Descriptor of(String id, String summary) {
    if (!ID.matcher(id).matches()) {
      throw new IllegalArgumentException("The id '" + id + "' does not match " + ID);
    }
    return new Descriptor(id, summary, List.of(), List.of(), "", false, false, List.of());
  }

  /** Returns this descriptor with more options. */
  public Descriptor withOptions(Option<?>... more) {
    List<Option<?>> all = new ArrayList<>(options);
    all.addAll(List.of(more));
    return new Descriptor(id, summary, all, examples, scale, keepsMeaning, neural, languages);
  }

  /** Returns this descriptor with one more example. Equal texts show where nothing must change. */
  public Descriptor withExample(Options settings, String input, String output) {
    List<Example> all = new ArrayList<>(examples);
    all.add(new Example(settings, input, output));
    return new Descriptor(id, summary, options, all, scale, keepsMeaning, neural, languages);
  }

  /** Returns this descriptor with the range and meaning of its scores, in words. */
  public Descriptor withScale(String scale) {
    return new Descriptor(id, summary, options, examples, scale, keepsMeaning, neural, languages);
  }

  /** Declares that each of a transformer's alternatives keeps meaning, so a masker may use it. */
  public Descriptor keepingMeaning() {
    return new Descriptor(id, summary, options, examples, scale, true, neural, languages);
  }

  /** Declares that the operator cannot work without a model or native code. */
  public Descriptor needingModel() {
    return new Descriptor(id, summary, options, examples, scale, keepsMeaning, true, languages);
  }

  /**
   * Declares the languages that the operator supports; regions do not matter. It is then never
   * given a document in another: one that is {@linkplain Document#withLanguage declared} so, or an
   * undeclared one that none of these languages' analyzers {@linkplain Analyzer#understands
   * understands}. In its stead a transformer refuses, a detector or metric abstains, and an encoder
   * or profiler throws {@link BadInputException}. A transformer that {@linkplain
   * Transformer#redacts redacts} is always asked.
   *
   * <p>An operator that declares nothing counts as English, and is given every undeclared document.
   */
  public Descriptor forLanguages(Locale first, Locale... more) {
    List<Locale> all = new ArrayList<>(List.of(first));
    all.addAll(List.of(more));
    return new Descriptor(
        id, summary, options, examples, scale, keepsMeaning, neural, List.copyOf(all));
  }

  /** Declares that the operator works on text in any language. */
  public Descriptor forAnyLanguage() {
    return forLanguages(Locale.ROOT);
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

  /** Returns the declared languages. {@link Locale#ROOT} stands for any. */
  public List<Locale> languages() {
    return languages;
  }

  /** Returns whether the operator takes a document that is declared to be in this language. */
  public boolean supports(Locale language) {
    List<Locale> own = languages.isEmpty() ? List.of(Locale.ENGLISH) : languages;
    return own.contains(Locale.ROOT)
        || own.stream().map(Locale::getLanguage).anyMatch(language.getLanguage()::equals);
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
