package dev.ductus.jobs;

import dev.ductus.BadInputException;
import java.util.Arrays;
import java.util.List;

/** Finds a choice by the name that a user gives it. */
final class Constants {
  private Constants() {}

  static <E extends Enum<E>> E named(Class<E> type, String noun, String name) {
    List<E> all = Arrays.asList(type.getEnumConstants());
    return all.stream()
        .filter(constant -> Json.name(constant).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "No %s is called '%s'. Use one of %s"
                        .formatted(
                            noun, name, String.join(", ", all.stream().map(Json::name).toList()))));
  }
}
