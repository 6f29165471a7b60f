package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Reviewer;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.Format;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What {@link Masking} and {@link Rewriting} share: their input, their locks and the rule by which
 * a text is released.
 *
 * <pre>{@code
 * RewriteReport report = Rewriting.to(kit, "formal").protecting("big data").apply(Path.of("note.txt"));
 * }</pre>
 *
 * <p>Immutable. A file that is missing or has no prose is a {@link BadInputException}.
 *
 * @param <J> the job
 * @param <R> its report
 */
public abstract sealed class EditingJob<J extends EditingJob<J, R>, R extends RewriteReport>
    permits Masking, Rewriting {
  static final class Terms extends Copyable<Terms> {
    List<String> protectedPhrases = List.of();
    Release release = Release.SAFE;
    Optional<Reviewer> reviewer = Optional.empty();
  }

  private static final Set<Format> CLEAN_FORMATS =
      Set.of(Format.TEXT, Format.MARKDOWN, Format.HTML, Format.DOCX);

  final Toolkit kit;
  final Terms terms;

  EditingJob(Toolkit kit, Terms terms) {
    this.kit = kit;
    this.terms = terms;
  }

  abstract J with(Terms terms);

  abstract boolean makesCleanCopy();

  /** Answers a folder, with each report's JSON or else with its file. */
  abstract BatchReport apply(Batch batch, boolean asJson);

  private J changing(Consumer<Terms> change) {
    return with(terms.with(change));
  }

  /** Never changes these phrases, not even to redact them. */
  public J protecting(String... phrases) {
    return changing(it -> it.protectedPhrases = plus(it.protectedPhrases, phrases));
  }

  /** Sets which texts are let out. */
  public J withRelease(Release release) {
    return changing(it -> it.release = release);
  }

  /** Gives a reviewer the last word on each edit. */
  public J reviewedBy(Reviewer reviewer) {
    return changing(it -> it.reviewer = Optional.of(reviewer));
  }

  /** Refuses, before any work, a name that the report on this file could not be saved under. */
  public void checkTarget(DocumentFile file, Path target) {
    RewriteReport.takesWholeFile(target, written(file.format()));
  }

  /** Does the job on a file that has been read. */
  public abstract R apply(DocumentFile file);

  /** Does the job on a file, which it reads within the standard limits. */
  public R apply(Path file) {
    return apply(InputFiles.standard(inTheReport -> {}).open(file));
  }

  /** Does the job on each file of a folder, and saves each text that is released. */
  public BatchReport apply(Batch batch) {
    return apply(batch, false);
  }

  /** Does the job on each file of a folder, and saves the JSON of each text that is released. */
  public BatchReport applyAsJson(Batch batch) {
    return apply(batch, true);
  }

  final Document locked(Document document) {
    return terms.protectedPhrases.stream().reduce(document, Document::protect, (a, b) -> b);
  }

  /** A phrase that was mistyped does nothing, and its user should hear of that. */
  static List<String> absent(String purpose, List<String> phrases, String text) {
    return phrases.stream()
        .filter(phrase -> Document.of(text).protect(phrase).locked().isEmpty())
        .map(phrase -> "'%s' does not occur, so it was not %s".formatted(phrase, purpose))
        .toList();
  }

  final String describe(Object... more) {
    return List.of(terms.protectedPhrases, terms.release, terms.reviewer, List.of(more)).toString();
  }

  /** Returns what to add to a file's name to name its answer. */
  final String suffix(Path file, boolean asJson) {
    Format format = Format.ofName(file.toString()).orElse(Format.TEXT);
    if (asJson) {
      return ".json";
    }
    if (makesCleanCopy() && format == Format.DOCX) {
      // Word refuses a plain document under the name of a template or of one with macros.
      return file.toString().matches("(?is).*\\.docx") ? "" : ".docx";
    }
    return written(format) == format ? "" : ".txt";
  }

  private Format written(Format read) {
    boolean kept = makesCleanCopy() ? CLEAN_FORMATS.contains(read) : read.isWritable();
    return kept ? read : Format.TEXT;
  }

  static BatchRunner.Answer answer(RewriteReport report, boolean asJson, boolean renamed) {
    Optional<byte[]> content =
        asJson
            ? report.text().map(text -> (report.toJson() + "\n").getBytes(UTF_8))
            : report.bytes();
    return new BatchRunner.Answer(content, renamed, report.summary(), report.warnings());
  }

  static List<String> plus(List<String> some, String... more) {
    return Stream.concat(some.stream(), Stream.of(more)).toList();
  }
}
