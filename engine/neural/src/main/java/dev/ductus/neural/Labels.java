package dev.ductus.neural;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the labels of a published classifier. */
final class Labels {
  private Labels() {}

  /**
   * Returns them in the order of the logits.
   *
   * @param head what the name of the model's class must end with, if it gives one
   */
  static List<String> of(Model model, String head) {
    String type = model.config().path("architectures").path(0).asText(head);
    if (!type.endsWith(head)) {
      throw new BadInputException(
          "%s: is a %s, and has no head %s".formatted(model.name(), type, head));
    }
    JsonNode names = model.config().path("id2label");
    return IntStream.range(0, names.isEmpty() ? 2 : names.size())
        .mapToObj(i -> names.path(String.valueOf(i)).asText("LABEL_" + i))
        .toList();
  }
}
