package dev.ductus.jobs;

import com.google.errorprone.annotations.FormatMethod;
import dev.ductus.Score;
import java.util.List;
import java.util.Locale;

/** Values as a person reads them. */
final class DisplayText {
  private DisplayText() {}

  static String of(Score score) {
    return score instanceof Score.Abstention abstention
        ? "no answer: " + abstention.reason()
        : format("%.3f", score.asDouble().orElseThrow());
  }

  /** Makes a user's text safe to show on one line of a terminal. */
  static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+", " ");
  }

  /** Lists the first few names, and counts the rest. */
  static String some(List<String> names, int most) {
    String first = String.join(", ", names.subList(0, Math.min(most, names.size())));
    return names.size() > most ? first + " and " + (names.size() - most) + " more" : first;
  }

  /** Formats alike in every locale. */
  @FormatMethod
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
