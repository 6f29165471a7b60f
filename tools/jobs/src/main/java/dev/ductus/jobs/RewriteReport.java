package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.ductus.BadInputException;
import dev.ductus.Change;
import dev.ductus.DuctusException;
import dev.ductus.Provenance;
import dev.ductus.Reason;
import dev.ductus.Result;
import dev.ductus.Span;
import dev.ductus.documents.Format;
import dev.ductus.formats.OutputFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A rewrite of a file, or why it was withheld. Immutable; its job refuses an empty file.
 *
 * <pre>{@code
 * if (report.withheld().isEmpty()) {
 *   report.save(Path.of("rewritten.docx"));
 * }
 * }</pre>
 */
public sealed class RewriteReport implements Report permits MaskReport {
  private record EditJson(int start, int end, String replacement, String reason) {}

  private record RewriteJson(
      Optional<String> text,
      Result.Status status,
      Optional<String> hazard,
      List<EditJson> edits,
      List<Span> untreated,
      List<String> warnings,
      List<Provenance> provenance,
      @JsonInclude(Include.NON_NULL) @Nullable Object risk,
      @JsonInclude(Include.NON_NULL) @Nullable String source) {}

  final EditedText edited;
  private final Optional<String> withheld;
  private final List<String> warnings;

  RewriteReport(EditedText edited, Release release, List<String> notes) {
    this(edited, release.objection(edited.result()), notes);
  }

  RewriteReport(EditedText edited, Optional<String> withheld, List<String> notes) {
    this.edited = edited;
    this.withheld = withheld;
    List<String> all = new ArrayList<>(edited.warnings());
    all.addAll(notes);
    edited.result().refusal().ifPresent(reason -> all.add("Not rewritten, because " + reason));
    if (edited.result().status() == Result.Status.PARTIAL && !fellShort()) {
      all.add("Only partly done; passages left untreated: " + edited.result().untreated().size());
    }
    this.warnings = List.copyOf(all);
  }

  /** Whether it is masking that failed, which no one passage is to blame for. */
  final boolean fellShort() {
    // An earlier step may have deleted an end of the source, such as its sign-off.
    Span masked = result().output().toSource(new Span(0, result().text().length()));
    return result().scores().containsKey(MaskReport.RISK_AFTER)
        && result().untreated().stream().anyMatch(span -> span.contains(masked));
  }

  /** Returns the name of the file, or of its line. */
  public final String name() {
    return edited.name();
  }

  /** Returns why the text is withheld, if it is. */
  public final Optional<String> withheld() {
    return withheld;
  }

  /** Returns the new file's characters, or its prose if it is a DOCX; nothing if it is withheld. */
  public final Optional<String> text() {
    return withheld.isPresent() ? Optional.empty() : Optional.of(edited.after());
  }

  /** Returns the new file, or nothing if it is withheld. */
  public final Optional<byte[]> bytes() {
    return text().map(unused -> edited.bytes().get());
  }

  /** Returns the format of the new file. */
  public final Format format() {
    return edited.format();
  }

  /** Returns what the pipeline made of the prose. It holds the draft even if that is withheld. */
  public final Result result() {
    return edited.result();
  }

  /** Returns what the user should know. */
  public final List<String> warnings() {
    return warnings;
  }

  /** Returns the outcome in one line. */
  public String summary() {
    return withheld.or(result()::hazard).orElse(Json.name(result().status()));
  }

  /**
   * Saves the new file, or its bare prose if the name ends in {@code .txt}.
   *
   * @throws BadInputException if the name promises another format, or is the input's
   * @throws DuctusException if the text is withheld
   */
  public final void save(Path target) {
    boolean whole = takesWholeFile(target, format());
    checkReleased();
    byte[] content = whole ? edited.bytes().get() : (result().text() + "\n").getBytes(UTF_8);
    OutputFiles.write(target, content, filesRead());
  }

  /** Returns false if the name asks for the bare prose. It may not promise another format. */
  static boolean takesWholeFile(Path target, Format written) {
    Format named = Format.ofName(target.toString()).orElse(written);
    boolean whole = named == written || (named == Format.MARKDOWN && written == Format.TEXT);
    if (!whole && named != Format.TEXT) {
      String kinds = written == Format.TEXT ? ".txt" : written + " or .txt";
      throw new BadInputException(
          "%s: cannot be written from this input; name a %s file".formatted(target, kinds));
    }
    return whole;
  }

  List<Path> filesRead() {
    return new File(name()).exists() ? List.of(Path.of(name())) : List.of();
  }

  /**
   * Returns a page that shows the text before and after. It holds the original wording.
   *
   * @throws DuctusException if the text is withheld
   */
  public final String toHtml() {
    checkReleased();
    return RewritePage.of(this).html();
  }

  private void checkReleased() {
    if (withheld.isPresent()) {
      throw new DuctusException(name() + ": is withheld, because " + withheld.get());
    }
  }

  @Override
  public String toJson() {
    return toJson(null);
  }

  final String toJson(@Nullable Object risk) {
    CodePoints offsets = new CodePoints(edited.before());
    List<Change> changes = withheld.isPresent() ? List.of() : edited.changes();
    return Json.write(
        new RewriteJson(
            text(),
            result().status(),
            withheld.or(result()::hazard),
            changes.stream().map(change -> toJson(change, offsets.of(change.source()))).toList(),
            offsets.spans(result().untreated().stream().map(edited.locate()).toList()),
            warnings,
            result().provenance(),
            risk,
            edited.isProse() ? edited.before() : null));
  }

  private EditJson toJson(Change change, Span place) {
    String reason = change.reasons().stream().map(Reason::toString).collect(joining("; "));
    return new EditJson(place.start(), place.end(), change.target().of(edited.after()), reason);
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + "[" + result().status() + "]";
  }
}
