package dev.ductus.language.en.tone;

import com.google.common.collect.Maps;
import dev.ductus.BadInputException;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.language.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a host counts as abuse. {@code toxicity} and {@code civil} take the same options for it.
 *
 * @param thresholds the score from which each category counts, or 1 if it never does
 * @param allowed words and phrases that never count
 * @param forbidden words and phrases that always do
 */
public record ModerationPolicy(
    Map<AbuseCategory, Double> thresholds, List<String> allowed, List<String> forbidden) {
  /** The score from which a text is toxic. */
  public static final double TOXIC = 0.5;

  private static final Map<AbuseCategory, Option<Double>> THRESHOLDS =
      Maps.toMap(
          List.of(AbuseCategory.values()),
          category ->
              Option.number(
                  category.label(), TOXIC, 0.01, 1, "The score from which it counts; 1 is never."));
  private static final Option<List<String>> ALLOW =
      Option.names("allow", "Words or phrases that never count as abuse.").literal();
  private static final Option<List<String>> FORBID =
      Option.names("forbid", "Words or phrases that always count, even in disguise.").literal();

  /** Returns the options that set a policy. */
  public static Option<?>[] options() {
    return Stream.concat(THRESHOLDS.values().stream(), Stream.of(ALLOW, FORBID))
        .toArray(Option<?>[]::new);
  }

  /**
   * Reads a policy.
   *
   * @throws BadInputException if a word is both allowed and forbidden
   */
  public static ModerationPolicy of(Options options) {
    List<String> allowed = folded(options.get(ALLOW));
    List<String> forbidden = folded(options.get(FORBID));
    if (allowed.stream().anyMatch(forbidden::contains)) {
      throw new BadInputException("The options 'allow' and 'forbid' have a word in common");
    }
    return new ModerationPolicy(
        Map.copyOf(Maps.transformValues(THRESHOLDS, options::get)), allowed, forbidden);
  }

  private static List<String> folded(List<String> words) {
    return words.stream().filter(w -> !w.isBlank()).map(w -> Words.fold(w.strip())).toList();
  }

  /** Returns a category's score on a scale where its threshold stands at {@link #TOXIC}. */
  public double weigh(AbuseCategory category, double score) {
    double threshold = thresholds.getOrDefault(category, TOXIC);
    double above = score * (1 - threshold);
    return above == 0 ? 0 : above / (above + (1 - score) * threshold);
  }
}
