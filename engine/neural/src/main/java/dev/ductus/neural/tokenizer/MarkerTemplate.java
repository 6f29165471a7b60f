package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.ductus.models.tokens.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Where the markers go around a text or a pair. */
record MarkerTemplate(List<Slot> slots) {
  private static final int FIRST = -1;
  private static final int SECOND = -2;

  /** A marker's id or one of the two texts, and its segment number. */
  record Slot(int id, int type) {}

  static MarkerTemplate read(JsonNode json, boolean pair) {
    String type = json.path("type").asText();
    int cls = json.path("cls").path(1).asInt();
    int sep = json.path("sep").path(1).asInt();
    List<Slot> slots = new ArrayList<>();
    switch (type) {
      case "", "ByteLevel" -> {
        add(slots, 0, FIRST);
        if (pair) {
          add(slots, 1, SECOND);
        }
      }
      case "BertProcessing", "RobertaProcessing" -> {
        add(slots, 0, cls, FIRST, sep);
        if (pair && type.equals("BertProcessing")) {
          add(slots, 1, SECOND, sep);
        } else if (pair) {
          add(slots, 0, sep, SECOND, sep);
        }
      }
      case "TemplateProcessing" -> {
        for (JsonNode item : json.path(pair ? "pair" : "single")) {
          JsonNode slot = item.has("Sequence") ? item.path("Sequence") : item.path("SpecialToken");
          String name = slot.path("id").asText();
          int segment = slot.path("type_id").asInt();
          if (item.has("Sequence")) {
            add(slots, segment, name.equals("A") ? FIRST : SECOND);
          } else {
            JsonNode ids = json.path("special_tokens").path(name).path("ids");
            ids.forEach(id -> add(slots, segment, id.asInt()));
          }
        }
      }
      case "Sequence" -> {
        JsonNode steps = json.path("processors");
        return read(
            Streams.stream(steps)
                .filter(step -> !step.path("type").asText().equals("ByteLevel"))
                .findFirst()
                .orElse(steps.path(0)),
            pair);
      }
      default -> throw new UnsupportedOperationException("the post-processor " + type);
    }
    return new MarkerTemplate(slots);
  }

  private static void add(List<Slot> slots, int type, int... ids) {
    for (int id : ids) {
      slots.add(new Slot(id, type));
    }
  }

  int markers() {
    return (int) slots.stream().filter(slot -> slot.id() >= 0).count();
  }

  Sequence fill(int[] first, int[] second) {
    IntStream.Builder ids = IntStream.builder();
    IntStream.Builder types = IntStream.builder();
    int textStart = 0;
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      int[] part =
          switch (slot.id()) {
            case FIRST -> first;
            case SECOND -> second;
            default -> new int[] {slot.id()};
          };
      textStart = slot.id() == FIRST ? i : textStart;
      for (int id : part) {
        ids.add(id);
        types.add(slot.type());
      }
    }
    return new Sequence(ids.build().toArray(), types.build().toArray(), new int[0], textStart);
  }
}
