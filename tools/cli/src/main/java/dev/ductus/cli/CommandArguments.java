package dev.ductus.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Sorts a command's arguments into what it reads, what it writes and what shapes its answers. */
record CommandArguments(CommandSpec spec) {
  private static final Set<String> OUTPUTS = Set.of("-o", "--html", "--record");
  private static final Set<String> NO_BEARING =
      Set.of("-i", "--model-dir", "--resume", "--force", "--threads", "--timeout");

  /** An operator's option may name a file, as in {@code embedding:vectors=FILE}. */
  private static final Pattern OPTION_VALUE = Pattern.compile("=([^,\\x00]+)");

  /** Returns the files and folders that are read, apart from a batch's own. */
  List<Path> read() {
    List<Path> paths = new ArrayList<>();
    for (ArgSpec argument : bearing()) {
      paths.addAll(paths(argument));
      for (String value : argument.originalStringValues()) {
        OPTION_VALUE
            .matcher(value)
            .results()
            .filter(found -> new File(found.group(1)).exists())
            .forEach(found -> paths.add(Path.of(found.group(1))));
      }
    }
    return paths.stream().filter(Files::exists).toList();
  }

  /** Returns the files that are written. */
  List<Path> filesWritten() {
    return spec.options().stream()
        .filter(option -> OUTPUTS.contains(option.longestName()))
        .filter(option -> !option.paramLabel().equals("DIR"))
        .flatMap(option -> paths(option).stream())
        .toList();
  }

  /** Returns what is equal for two runs that must give the same answers to the same files. */
  String options() {
    return bearing().stream()
        .filter(argument -> !argument.originalStringValues().isEmpty())
        .map(argument -> name(argument) + argument.originalStringValues())
        .collect(Collectors.joining("\0", spec.qualifiedName(), ""));
  }

  private List<ArgSpec> bearing() {
    return spec.args().stream()
        .filter(arg -> !OUTPUTS.contains(name(arg)) && !NO_BEARING.contains(name(arg)))
        .toList();
  }

  private static String name(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : "";
  }

  private static List<Path> paths(ArgSpec argument) {
    Object value = argument.getValue();
    Collection<?> values = value instanceof List<?> many ? many : Collections.singleton(value);
    return values.stream().filter(Path.class::isInstance).map(Path.class::cast).toList();
  }
}
