package dev.ductus.jobs;

import com.google.common.collect.Lists;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.StyleChangeProblem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds whether several people wrote a text, and where.
 *
 * <pre>{@code
 * ChangeDetectionReport report =
 *     ChangeDetection.of(kit, Options.of("false-alarms", 0.01))
 *         .detect(files.open(Path.of("essay.docx")));
 * System.out.println(report.verdict());
 * }</pre>
 *
 * <p>Immutable and thread-safe. Too little text gives an abstention, and a file with none a {@link
 * BadInputException}.
 */
public final class ChangeDetection {
  private static final String ID = "changes";
  private static final int PROBLEMS_AT_ONCE = 64;

  private final Toolkit kit;
  private final Options options;
  private final Detector detector;

  private ChangeDetection(Toolkit kit, Options options, Detector detector) {
    this.kit = kit;
    this.options = options;
    this.detector = detector;
  }

  /** Judges paragraphs by the default method. */
  public static ChangeDetection of(Toolkit kit) {
    return of(kit, Options.NONE);
  }

  /** Judges with these options of the detector {@code changes}. */
  public static ChangeDetection of(Toolkit kit, Options options) {
    return new ChangeDetection(kit, options, kit.detector(ID, options));
  }

  /** Returns a copy whose false-alarm rate holds on these texts, each of which has one writer. */
  public ChangeDetection withReference(Author texts) {
    return new ChangeDetection(kit, options, detector.withReference(Corpus.of("reference", texts)));
  }

  /** Judges a text. */
  public ChangeDetectionReport detect(DocumentFile text) {
    return new ChangeDetectionReport(text, detector.detect(text.document()));
  }

  /** Returns whether a folder holds PAN's problems. */
  public static boolean holdsProblems(Path folder) {
    return !StyleChangeProblem.folders(folder).isEmpty();
  }

  /**
   * Answers every boundary of PAN's problems, on the assumption that each has several writers.
   * Unless the options say, the lines tell the unit and a folder's level tells the topic. There is
   * no verdict, so a reference plays no part.
   *
   * @throws BadInputException if there is no problem
   */
  public Solutions solve(Path input, Path output, InputFiles files) {
    if (Files.exists(output) && !Files.isDirectory(output)) {
      throw new BadInputException(output + ": is a file; name a folder to write to");
    }
    List<Path> folders = StyleChangeProblem.foldersOrFail(input);
    List<String> failures = new ArrayList<>();
    Set<String> warned = new HashSet<>();
    int solved = 0;
    for (Path folder : folders) {
      List<StyleChangeProblem> problems = new ArrayList<>();
      for (Path path : StyleChangeProblem.files(folder)) {
        try {
          problems.add(StyleChangeProblem.read(path));
        } catch (BadInputException e) {
          failures.add(String.valueOf(e.getMessage()));
        }
      }
      Detector byLine = byLine(folder, problems);
      int done = 0;
      for (List<StyleChangeProblem> slice : Lists.partition(problems, PROBLEMS_AT_ONCE)) {
        List<Detection> detections =
            byLine.detectAll(
                slice.stream().map(p -> StyleChangeProblem.document(p.units())).toList());
        for (int i = 0; i < slice.size(); i++) {
          detections.get(i).warnings().stream().filter(warned::add).forEach(files::warn);
          write(slice.get(i), detections.get(i), output.resolve(input.relativize(folder)));
        }
        done += slice.size();
        kit.settings().progress().update(folder.toString(), done, problems.size());
      }
      solved += done;
    }
    return new Solutions(solved, failures);
  }

  private Detector byLine(Path folder, List<StyleChangeProblem> problems) {
    Map<String, String> all = new HashMap<>(options.values());
    all.putIfAbsent(
        "unit", StyleChangeProblem.unitOf(Lists.transform(problems, StyleChangeProblem::units)));
    all.putIfAbsent("topic", StyleChangeProblem.topicOf(folder));
    return kit.detector(ID, new Options(all).with("lines", true));
  }

  private static void write(StyleChangeProblem problem, Detection detection, Path folder) {
    record Solution(List<Integer> changes) {}
    ChangeReport report = detection.details(ChangeReport.class).orElseThrow();
    OutputFiles.write(
        folder.resolve("solution-problem-" + problem.id() + ".json"),
        Json.write(new Solution(ChangeDetectionReport.bits(report))) + "\n",
        List.of(problem.file()));
  }

  /**
   * What became of PAN's problems.
   *
   * @param solved how many were answered
   * @param failures why each of the others could not be
   */
  public record Solutions(int solved, List<String> failures) implements Report {
    /** Copies the failures. */
    public Solutions {
      failures = List.copyOf(failures);
    }

    @Override
    public String toJson() {
      record Fields(int solved, int failed) {}
      return Json.write(new Fields(solved, failures.size()));
    }
  }
}
