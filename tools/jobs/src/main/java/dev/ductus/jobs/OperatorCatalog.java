package dev.ductus.jobs;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Option;
import dev.ductus.Toolkit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The installed operators and their options. Immutable, and empty for a toolkit with none.
 *
 * <pre>{@code
 * System.out.println(OperatorCatalog.of(kit).toJson());
 * }</pre>
 */
public final class OperatorCatalog implements Report {
  private record OptionFields(
      String name, @JsonProperty("default") String usual, String expected, String description) {}

  private record Fields(
      String kind,
      String id,
      String summary,
      Optional<String> scale,
      boolean keepsMeaning,
      boolean needsModel,
      List<OptionFields> options) {}

  private final Toolkit kit;

  private OperatorCatalog(Toolkit kit) {
    this.kit = kit;
  }

  /** Lists a toolkit's operators. */
  public static OperatorCatalog of(Toolkit kit) {
    return new OperatorCatalog(kit);
  }

  @Override
  public String toJson() {
    return Json.write(
        Stream.of(Kind.values())
            .flatMap(kind -> kit.descriptors(kind).stream().map(one -> fields(kind, one)))
            .toList());
  }

  /** Returns the list as lines for a person. */
  public String toText() {
    StringBuilder out = new StringBuilder();
    for (Kind kind : Kind.values()) {
      out.append(kind).append("s\n");
      for (Descriptor operator : kit.descriptors(kind)) {
        String model = operator.needsModel() ? " Needs a model." : "";
        out.append("  %-18s %s%s\n".formatted(operator.id(), operator.summary(), model));
        operator.scale().ifPresent(scale -> out.append("%23sscale: %s\n".formatted("", scale)));
        for (Option<?> o : operator.options()) {
          out.append(
              "%23s%s=%s (%s): %s\n"
                  .formatted("", o.name(), o.defaultText(), o.expected(), o.description()));
        }
      }
    }
    return out.toString();
  }

  private static Fields fields(Kind kind, Descriptor operator) {
    return new Fields(
        kind.toString(),
        operator.id(),
        operator.summary(),
        operator.scale(),
        operator.keepsMeaning(),
        operator.needsModel(),
        operator.options().stream()
            .map(o -> new OptionFields(o.name(), o.defaultText(), o.expected(), o.description()))
            .toList());
  }
}
