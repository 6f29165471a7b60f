package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Option;
import dev.ductus.Toolkit;
import picocli.CommandLine.Command;

/** {@code ductus operators}. */
@AutoService(Subcommand.class)
@Command(name = "operators", description = "Lists the installed operators and their options.")
public final class OperatorsCommand extends Subcommand {
  @Override
  int run(Toolkit kit) {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    for (Kind kind : Kind.values()) {
      if (!json) {
        out().println(kind + "s");
      }
      for (Descriptor descriptor : kit.descriptors(kind)) {
        if (json) {
          describe(descriptor, all.addObject().put("kind", kind.toString()));
        } else {
          describe(descriptor);
        }
      }
    }
    if (json) {
      print(all);
    }
    return OK;
  }

  private void describe(Descriptor descriptor) {
    String model = descriptor.needsModel() ? " Needs a model." : "";
    out().printf("  %-18s %s%s%n", descriptor.id(), descriptor.summary(), model);
    descriptor.scale().ifPresent(scale -> out().printf("%23sscale: %s%n", "", scale));
    for (Option<?> option : descriptor.options()) {
      out()
          .printf(
              "%23s%s=%s (%s): %s%n",
              "", option.name(), option.defaultText(), option.expected(), option.description());
    }
  }

  private static void describe(Descriptor descriptor, ObjectNode node) {
    node.put("id", descriptor.id())
        .put("summary", descriptor.summary())
        .put("scale", descriptor.scale().orElse(null))
        .put("keepsMeaning", descriptor.keepsMeaning())
        .put("needsModel", descriptor.needsModel());
    ArrayNode options = node.putArray("options");
    for (Option<?> option : descriptor.options()) {
      options
          .addObject()
          .put("name", option.name())
          .put("default", option.defaultText())
          .put("expected", option.expected())
          .put("description", option.description());
    }
  }
}
