package dev.ductus.server;

import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.jobs.OperatorName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The one way from a client's words to an operator. A client sets only {@linkplain
 * dev.ductus.Option#isLiteral literal} options, so it cannot make the server read a file, fetch a
 * model or call an address. The host's presets may set any.
 */
final class OperatorPolicy {
  private final Toolkit kit;
  private final Map<String, OperatorName> presets;

  OperatorPolicy(Toolkit kit, Map<String, OperatorName> presets) {
    this.kit = kit;
    this.presets = presets;
  }

  boolean isPreset(String typed) {
    return presets.containsKey(OperatorName.parse(typed).id());
  }

  /** Reads the operator that a field names, or else the usual one, with the form's options. */
  OperatorName named(Kind kind, Form form, Field field, String usual) {
    return named(kind, form.string(field).orElse(usual), form.options(Field.OPTIONS));
  }

  /** Reads {@code ID:KEY=VALUE,...}, with more options. */
  OperatorName named(Kind kind, String typed, Options more) {
    OperatorName asked = OperatorName.parse(typed);
    OperatorName preset =
        presets.getOrDefault(asked.id(), new OperatorName(asked.id(), Options.NONE));
    Map<String, String> all = new HashMap<>(preset.options().values());
    for (Options options : List.of(asked.options(), more)) {
      options
          .values()
          .forEach(
              (name, value) -> {
                checkLiteral(kind, preset.id(), name);
                if (all.put(name, value) != null) {
                  throw new BadInputException("The option '" + name + "' is already set");
                }
              });
    }
    return new OperatorName(preset.id(), new Options(all));
  }

  /** An id such as {@code paper} is a job's alias, which could stand for any of its kind. */
  private void checkLiteral(Kind kind, String id, String option) {
    List<Descriptor> all = kit.descriptors(kind);
    List<Descriptor> named = all.stream().filter(one -> one.id().equals(id)).toList();
    if ((named.isEmpty() ? all : named)
        .stream()
            .flatMap(one -> one.options().stream())
            .anyMatch(declared -> declared.name().equals(option) && !declared.isLiteral())) {
      throw new BadInputException(
          "The option '%s' could name a file, a model or an address, so only the server's own"
                  .formatted(option)
              + " presets can set it");
    }
  }
}
