package dev.ductus.evaluation.encoder;

import java.util.List;
import java.util.Locale;

/**
 * One measured value.
 *
 * @param task the data and the condition, such as {@code posts, control domain}
 * @param measure the measure's name, such as {@code AUC}
 * @param value from 0 to 1, where higher is better
 * @param cases how many pairs, triplets or tasks it rests on
 */
public record Measurement(String task, String measure, double value, int cases) {
  /** Returns a Markdown table with a row for each figure, which also reads well as plain text. */
  public static String table(List<Measurement> figures) {
    int width = figures.stream().mapToInt(figure -> figure.task.length()).reduce(4, Math::max);
    String row = "| %-" + width + "s | %-16s | %5s | %7s |\n";
    StringBuilder table = new StringBuilder(row.formatted("Task", "Measure", "Value", "Cases"));
    table.append(row.formatted("", "", "", "").replace(' ', '-'));
    for (Measurement figure : figures) {
      String value = String.format(Locale.ROOT, "%.3f", figure.value);
      table.append(row.formatted(figure.task, figure.measure, value, figure.cases));
    }
    return table.toString();
  }
}
