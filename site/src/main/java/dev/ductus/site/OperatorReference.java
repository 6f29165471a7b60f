package dev.ductus.site;

import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Option;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the page that lists every installed operator, from their descriptors. */
public final class OperatorReference {
  private final StringBuilder page = new StringBuilder();

  private OperatorReference() {}

  /** Takes the folder to write {@code operators.md} in. */
  public static void main(String[] args) throws IOException {
    try (Toolkit kit = Toolkit.load()) {
      Files.writeString(Files.createDirectories(Path.of(args[0])).resolve("operators.md"), of(kit));
    }
  }

  static String of(Toolkit kit) {
    OperatorReference reference = new OperatorReference();
    reference.paragraph("# Operators");
    reference.paragraph("`./ductus operators` lists the same, with any plug-ins.");
    for (Kind kind : Kind.values()) {
      String name = kind.toString();
      reference.paragraph("## " + kind.name().charAt(0) + name.substring(1) + "s");
      kit.descriptors(kind).forEach(reference::add);
    }
    return reference.page.toString();
  }

  private void add(Descriptor operator) {
    paragraph("### `" + operator.id() + "`");
    paragraph(
        escape(operator.summary())
            + (operator.keepsMeaning() ? " It keeps meaning, so `mask` draws on it." : "")
            + (operator.needsModel() ? " It needs a model." : ""));
    operator.scale().ifPresent(scale -> paragraph("Scale: " + escape(scale) + "."));
    if (!operator.options().isEmpty()) {
      page.append("| Option | Takes | Default | Meaning |\n|---|---|---|---|\n");
      for (Option<?> option : operator.options()) {
        row(option.name(), option.expected(), option.defaultText(), option.description());
      }
      page.append('\n');
    }
    if (!operator.examples().isEmpty()) {
      page.append("| Options | Before | After |\n|---|---|---|\n");
      for (Descriptor.Example example : operator.examples()) {
        String options =
            example.options().values().entrySet().stream()
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
        row(
            options,
            example.input(),
            example.output().equals(example.input()) ? "(the same)" : example.output());
      }
      page.append('\n');
    }
  }

  private void paragraph(String text) {
    page.append(text).append("\n\n");
  }

  private void row(String... cells) {
    page.append(
        Stream.of(cells)
            .map(OperatorReference::escape)
            .collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&]", "\\\\$0").replace("\n", " ↵ ");
  }
}
