package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static dev.ductus.jobs.DisplayText.format;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.ductus.Detection;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.ChangeReport.Passage;
import dev.ductus.detectors.changes.ChangeReport.Stretch;
import dev.ductus.detectors.changes.Role;
import dev.ductus.documents.DocumentFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the writer of a file changes. Immutable. On too little text the findings abstain.
 *
 * <pre>{@code
 * if (report.findings().multiAuthor()) {
 *   Files.writeString(Path.of("essay.html"), report.toHtml());
 * }
 * }</pre>
 *
 * @param text the text
 * @param detection the evidence and warnings, with a {@link ChangeReport} as its details
 * @param shared the passages that other files of its batch have too
 */
public record ChangeDetectionReport(DocumentFile text, Detection detection, List<Shared> shared)
    implements Report {
  private static final int OPENING = 60;
  private static final CharMatcher UNPRINTABLE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  /**
   * A passage that another file has nearly word for word.
   *
   * @param span its place in this file's document
   * @param otherSpan its place in the other's
   * @param words how many of its words the two have alike
   */
  public record Shared(Span span, DocumentFile other, Span otherSpan, int words) {
    @Override
    public String toString() {
      return "Shared[" + span + ", " + other.name() + ", " + otherSpan + "]";
    }
  }

  private record UnitFields(
      @JsonUnwrapped Span span,
      int author,
      Role role,
      @JsonInclude(NON_NULL) @Nullable Double likeness) {}

  private record PassageFields(
      @JsonUnwrapped Span span, int author, boolean machine, OptionalDouble likeness) {}

  private record SharedFields(@JsonUnwrapped Span span, int words, String file, Span there) {}

  private record HabitFields(int author, String habit, double perThousandWords, double elsewhere) {}

  private record Fields(
      List<UnitFields> units,
      List<Integer> changes,
      List<Double> probabilities,
      boolean multiAuthor,
      int authors,
      boolean abstained,
      Optional<String> reason,
      String method,
      OptionalDouble pValue,
      List<PassageFields> passages,
      OptionalDouble machine,
      int referenceTexts,
      List<SharedFields> shared,
      List<HabitFields> differences,
      List<String> warnings,
      String note) {}

  /** Copies the passages. */
  public ChangeDetectionReport {
    shared = List.copyOf(shared);
  }

  /** Creates the report of a text that was judged by itself. */
  public ChangeDetectionReport(DocumentFile text, Detection detection) {
    this(text, detection, List.of());
  }

  /** Returns the units, their writers and the probabilities. */
  public ChangeReport findings() {
    return detection.details(ChangeReport.class).orElseThrow();
  }

  /** Returns the answer in a sentence or two. */
  public String verdict() {
    return new ChangeWording(this).verdict();
  }

  OptionalDouble machine() {
    return findings().verdict().stream().mapToDouble(ChangeReport.Verdict::machine).findAny();
  }

  boolean whollyMachine() {
    return findings().verdict().filter(ChangeReport.Verdict::whollyMachine).isPresent();
  }

  /** Returns a passage's mean likeness to the earlier work, if that was given. */
  OptionalDouble likeness(Passage passage) {
    return IntStream.rangeClosed(passage.first(), passage.last())
        .mapToObj(this::likeness)
        .flatMapToDouble(OptionalDouble::stream)
        .average();
  }

  private OptionalDouble likeness(int unit) {
    List<OptionalDouble> all =
        findings().verdict().map(ChangeReport.Verdict::likeness).orElse(List.of());
    return all.isEmpty() ? OptionalDouble.empty() : all.get(unit);
  }

  private String note() {
    return findings().verdict().filter(verdict -> verdict.referenceTexts() == 0).isPresent()
        ? ChangeReport.CAVEAT + " " + ChangeWording.WHAT_A_REFERENCE_ADDS
        : ChangeReport.CAVEAT;
  }

  private UnitFields fields(int position, CodePoints offsets) {
    Stretch unit = findings().units().get(position);
    Double likeness = likeness(position).stream().boxed().findAny().orElse(null);
    return new UnitFields(offsets.of(unit.span()), unit.writer(), unit.role(), likeness);
  }

  private PassageFields fields(Passage passage, CodePoints offsets) {
    int writer = findings().units().get(passage.first()).writer();
    return new PassageFields(
        offsets.of(passage.span()), writer, passage.machine(), likeness(passage));
  }

  private static SharedFields fields(Shared passage, CodePoints offsets) {
    Span there = new CodePoints(passage.other()).of(passage.otherSpan());
    return new SharedFields(
        offsets.of(passage.span()), passage.words(), passage.other().name(), there);
  }

  @Override
  public String toJson() {
    ChangeReport report = findings();
    CodePoints offsets = new CodePoints(text);
    return Json.write(
        new Fields(
            IntStream.range(0, report.units().size()).mapToObj(i -> fields(i, offsets)).toList(),
            bits(report),
            report.probabilities(),
            report.multiAuthor(),
            report.writers(),
            detection.abstained(),
            report.abstention(),
            report.method(),
            report.pValue(),
            report.passages().stream().map(passage -> fields(passage, offsets)).toList(),
            machine(),
            report.verdict().map(ChangeReport.Verdict::referenceTexts).orElse(0),
            shared.stream().map(passage -> fields(passage, offsets)).toList(),
            report.differences().stream()
                .map(d -> new HabitFields(d.writer(), d.habit(), d.here(), d.elsewhere()))
                .toList(),
            detection.warnings(),
            note()));
  }

  /** Returns a page that can be shown to the writer. It holds the whole text, and its hash. */
  public String toHtml() {
    String hash = Hashing.sha256().hashString(text.text(), UTF_8).toString();
    return new ChangesPage(this).toHtml("SHA-256 of the text", hash);
  }

  /** Returns that page with the hash of the file that the text was read from. */
  public String toHtml(Path file) {
    return Files.isRegularFile(file)
        ? new ChangesPage(this).toHtml("SHA-256 of the file", BatchLedger.contentHash(file))
        : toHtml();
  }

  /** Returns the verdict, each writer's passages and their habits, as lines for a person. */
  public String toText() {
    ChangeReport report = findings();
    if (report.abstention().isPresent()) {
      return verdict() + "\n";
    }
    StringBuilder out = new StringBuilder(verdict()).append("\n\n");
    List<Stretch> units = report.units();
    String prose = text.document().text();
    for (int first = 0, end = 1; end <= units.size(); end++) {
      if (end == units.size() || units.get(end).writer() != units.get(first).writer()) {
        out.append(segment(report, prose, first, end));
        first = end;
      }
    }
    ChangeWording wording = new ChangeWording(this);
    for (Passage passage : report.passages()) {
      String place = wording.places(List.of(passage.span()));
      wording
          .likeness(passage)
          .ifPresent(words -> out.append("\nOn " + place + ": " + words + "\n"));
    }
    long setAside = units.stream().filter(unit -> unit.role() != Role.PROSE).count();
    if (setAside > 0) {
      out.append("\nSet aside as quotation, heading, reference or code: ")
          .append("%d of %d units.\n".formatted(setAside, units.size()));
    }
    if (!detection.evidence().isEmpty()) {
      out.append("\nHabits that differ:\n");
      detection.evidence().forEach(e -> out.append("  ").append(e.description()).append('\n'));
    }
    return out.append('\n').append(note()).append('\n').toString();
  }

  static List<Integer> bits(ChangeReport report) {
    return report.changes().stream().map(change -> change ? 1 : 0).toList();
  }

  private static String segment(ChangeReport report, String prose, int first, int end) {
    Stretch unit = report.units().get(first);
    String opening = UNPRINTABLE.trimAndCollapseFrom(unit.span().of(prose), ' ');
    if (opening.codePointCount(0, opening.length()) > OPENING) {
      opening = opening.substring(0, opening.offsetByCodePoints(0, OPENING)) + "...";
    }
    return format(
        "Writer %d, %s%s: %s\n",
        unit.writer(),
        end - first == 1 ? "unit " + end : "units " + (first + 1) + "-" + end,
        first == 0
            ? ""
            : format(" (change with probability %.2f)", report.probabilities().get(first - 1)),
        opening);
  }
}
