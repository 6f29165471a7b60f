package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import dev.ductus.BadInputException;
import dev.ductus.UnavailableException;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.OverwriteGuard;
import dev.ductus.jobs.figures.Figure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A report's tables, trees and figures as files, each made only when it is asked for.
 *
 * <pre>{@code
 * report.exports().only(List.of("consensus", "csv")).save(Path.of("paper"), List.of(corpus));
 * }</pre>
 *
 * <p>Immutable and thread-safe. Figures need {@code org.knowm.xchart:xchart} and {@code
 * org.apache.xmlgraphics:batik-svggen}, which {@code ductus-jobs} does not bring along.
 */
public final class Exports {
  private final Map<String, Supplier<byte[]>> files;

  private Exports(Map<String, Supplier<byte[]>> files) {
    this.files = files;
  }

  /** Starts with a report's page. */
  static Exports of(IllustratedReport report) {
    return new Exports(Map.of()).withText("report.html", report::toHtml);
  }

  Exports withText(String name, Supplier<String> content) {
    return with(name, () -> content.get().getBytes(UTF_8));
  }

  Exports withFigure(String stem, Supplier<Figure> figure) {
    return withText(stem + ".svg", () -> figure.get().toSvg())
        .with(stem + ".png", () -> figure.get().toPng());
  }

  private Exports with(String name, Supplier<byte[]> content) {
    Map<String, Supplier<byte[]>> more = new LinkedHashMap<>(files);
    more.put(name, content);
    return new Exports(more);
  }

  /** Returns the files' names, such as {@code dendrogram.svg}. */
  public List<String> names() {
    return List.copyOf(files.keySet());
  }

  /**
   * Returns the files that have one of these names, stems or extensions.
   *
   * @throws BadInputException if one matches no file
   */
  public Exports only(Collection<String> wanted) {
    wanted.stream()
        .filter(one -> names().stream().noneMatch(name -> matches(name, one)))
        .findFirst()
        .ifPresent(
            one -> {
              throw unknown(one);
            });
    return new Exports(
        Maps.filterKeys(files, name -> wanted.stream().anyMatch(one -> matches(name, one))));
  }

  /**
   * Makes a file.
   *
   * @throws BadInputException if there is none of that name
   * @throws UnavailableException if it is a figure, and the libraries or fonts are missing
   */
  public byte[] bytes(String name) {
    Supplier<byte[]> content = files.get(name);
    if (content == null) {
      throw unknown(name);
    }
    checkDrawable(name);
    return content.get();
  }

  /**
   * Saves every file in a folder, in the place of any of the same name.
   *
   * @param inputs the files and folders that must not be written over
   * @throws BadInputException before it saves any, if one would be
   * @throws UnavailableException before it saves any, if figures cannot be drawn
   */
  public void save(Path folder, Collection<Path> inputs) {
    checkFolder(folder, inputs);
    names().forEach(Exports::checkDrawable);
    ReportFiles.sparing(inputs).check(names().stream().map(folder::resolve).toList());
    files.forEach((name, made) -> OutputFiles.write(folder.resolve(name), made.get(), List.of()));
  }

  /**
   * Checks, before any work, a folder to save in.
   *
   * @throws BadInputException if it is a file, or lies in a folder among the inputs, where the next
   *     run would take what was saved for texts
   */
  public static void checkFolder(Path folder, Collection<Path> inputs) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(folder + ": is not a folder");
    }
    Path target = OverwriteGuard.resolve(folder);
    for (Path input : inputs) {
      if (Files.isDirectory(input) && target.startsWith(OverwriteGuard.resolve(input))) {
        throw new BadInputException(
            "%s: is in %s, whose files are read as texts; save elsewhere".formatted(folder, input));
      }
    }
  }

  private static void checkDrawable(String name) {
    if (matches(name, "svg") || matches(name, "png")) {
      Figure.require();
    }
  }

  private static boolean matches(String name, String wanted) {
    return name.equals(wanted) || name.startsWith(wanted + ".") || name.endsWith("." + wanted);
  }

  private BadInputException unknown(String name) {
    return new BadInputException(
        "This report has no '%s', only %s".formatted(name, String.join(", ", names())));
  }
}
