package dev.ductus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * An author's habits, as named and versioned sections of sums. A method that lacks its section
 * abstains. Word counts say much about a person, so guard a profile as you would their texts.
 *
 * <pre>{@code
 * Profile all = profiler.profile(lastYear).plus(profiler.profile(thisYear));
 * Transformer mask = kit.transformer("mask").fit(Author.of(all));
 * }</pre>
 *
 * <p>Adding {@link #EMPTY} changes nothing. Immutable and thread-safe.
 *
 * @param sections the sections, sorted by name
 * @param samples the author's texts; empty unless the user asked to keep them
 */
public record Profile(Map<String, Section> sections, List<String> samples) {
  /** The profile of no text. */
  public static final Profile EMPTY = new Profile(Map.of(), List.of());

  /** Copies both parts. */
  public Profile {
    sections = Collections.unmodifiableMap(new TreeMap<>(sections));
    samples = List.copyOf(samples);
  }

  /** Returns a profile of these sections, with no samples. */
  public static Profile of(Map<String, Section> sections) {
    return new Profile(sections, List.of());
  }

  /** Returns a section, if the profile has it. */
  public Optional<Section> section(String name) {
    return Optional.ofNullable(sections.get(name));
  }

  /**
   * Returns the profile of both sets of texts.
   *
   * @throws BadInputException if a section that both have differs in version or attributes
   */
  public Profile plus(Profile other) {
    Map<String, Section> all = new TreeMap<>(sections);
    other.sections.forEach((name, theirs) -> all.merge(name, theirs, (a, b) -> add(name, a, b)));
    List<String> texts = new ArrayList<>(samples);
    texts.addAll(other.samples);
    return new Profile(all, texts);
  }

  private static Section add(String name, Section a, Section b) {
    if (a.version() != b.version() || !a.attributes().equals(b.attributes())) {
      throw new BadInputException(
          "The profiles' section '%s' was made in two ways (version %d %s and version %d %s)"
                  .formatted(name, a.version(), a.attributes(), b.version(), b.attributes())
              + "; profile the texts again");
    }
    Map<String, Double> sums = new TreeMap<>(a.sums());
    b.sums().forEach((key, value) -> sums.merge(key, value, Double::sum));
    return new Section(a.version(), a.attributes(), sums);
  }

  @Override
  public String toString() {
    return "Profile" + sections.keySet();
  }

  /**
   * One kind of habit.
   *
   * @param version the version of the code that counts it
   * @param attributes what else must agree before two sections add up, such as a model's hash
   * @param sums finite counts or sums, sorted by feature
   */
  public record Section(int version, Map<String, String> attributes, Map<String, Double> sums) {
    /** Copies the maps, and refuses a sum that is not finite. */
    public Section {
      attributes = Collections.unmodifiableMap(new TreeMap<>(attributes));
      sums = Collections.unmodifiableMap(new TreeMap<>(sums));
      if (!sums.values().stream().allMatch(Double::isFinite)) {
        throw new IllegalArgumentException("A section's sums must be finite");
      }
    }

    @Override
    public String toString() {
      return "Section[version " + version + ", " + sums.size() + " sums]";
    }
  }
}
