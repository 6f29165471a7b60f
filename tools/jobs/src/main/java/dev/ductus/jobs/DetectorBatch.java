package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ductus.Author;
import dev.ductus.Detection;
import dev.ductus.Provenance;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a batch whose answers come from a detector. */
final class DetectorBatch {
  private DetectorBatch() {}

  /** Returns the batch, which now resumes only for this detector's options and these writers. */
  static Batch dependingOn(Batch batch, Provenance detector, List<KnownWriters> learnt) {
    Hasher hasher = Hashing.sha256().newHasher();
    List<Path> files = new ArrayList<>();
    for (KnownWriters writers : learnt) {
      files.addAll(writers.files());
      for (var writer : writers.corpus().authors().entrySet()) {
        Author author = writer.getValue();
        hasher.putString(writer.getKey() + ProfileFile.write(author.profile()), UTF_8);
        author.documents().forEach(text -> hasher.putString("\0" + text.text(), UTF_8));
      }
    }
    return batch.dependingOn(detector.id() + detector.options() + hasher.hash(), files);
  }

  /** Saves each file's answer under its name plus {@code .json}. */
  static BatchReport run(Batch batch, Function<DocumentFile, BatchRunner.Answer> work) {
    BatchRunner runner = new BatchRunner(batch);
    return runner.run(runner.files(file -> ".json"), file -> work.apply(batch.open(file)));
  }

  static BatchRunner.Answer answer(
      DocumentFile text, Detection detection, Report report, String summary) {
    return BatchRunner.Answer.of(
        (report.toJson() + "\n").getBytes(UTF_8),
        summary,
        Stream.concat(text.warnings().stream(), detection.warnings().stream()).toList());
  }
}
