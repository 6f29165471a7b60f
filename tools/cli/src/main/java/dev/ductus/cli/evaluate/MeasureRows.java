package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Prints runs' measures as the rows of a table, or as a line of JSON each. */
final class MeasureRows {
  private static final Set<String> COUNTS =
      Set.of("problems", "unanswered", "texts", "abstained", "outsiders", "rated");

  private final EvaluationCommand command;
  private boolean headed;

  MeasureRows(EvaluationCommand command) {
    this.command = command;
  }

  void add(String run, Map<String, Double> measures) {
    ObjectNode node = JsonNodeFactory.instance.objectNode().put("run", run);
    StringBuilder head = new StringBuilder(" ".repeat(12));
    StringBuilder row = new StringBuilder(String.format(Locale.ROOT, "%-12s", run));
    measures.forEach(
        (name, value) -> {
          int width = Math.max(6, name.length()) + 2;
          boolean count = COUNTS.contains(name);
          head.append(String.format("%" + width + "s", name));
          row.append(String.format(Locale.ROOT, "%" + width + (count ? ".0f" : ".3f"), value));
          node.set(name, count ? node.numberNode(value.intValue()) : node.numberNode(value));
        });
    if (command.json) {
      command.print(node);
    } else {
      command.out().print((headed ? "" : head + "\n") + row + "\n");
    }
    headed = true;
  }
}
