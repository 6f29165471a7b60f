package dev.ductus.jobs;

import com.google.common.base.Suppliers;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Provenance;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.jobs.internal.RatioFindings;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What verification and attribution share: a method, its reference and the known writers. */
final class AuthorshipCase {
  final Toolkit kit;
  final OperatorName method;
  final @Nullable KnownWriters reference;

  /** Taking in a reference is the heavy work, so the cases that differ in known texts share it. */
  private final Supplier<Detector> unfitted;

  private final @Nullable KnownWriters known;
  private final @Nullable Detector fitted;

  private AuthorshipCase(
      Toolkit kit,
      OperatorName method,
      @Nullable KnownWriters reference,
      Supplier<Detector> unfitted,
      @Nullable KnownWriters known) {
    this.kit = kit;
    this.method = method;
    this.reference = reference;
    this.unfitted = unfitted;
    this.known = known;
    this.fitted = known == null ? null : unfitted.get().fit(known.corpus());
  }

  static AuthorshipCase of(Toolkit kit, OperatorName method) {
    Detector detector = Verifier.explaining(kit, method);
    return new AuthorshipCase(kit, method, null, () -> detector, null);
  }

  AuthorshipCase withReference(Path path, InputFiles files) {
    return withReference(KnownWriters.reference(path, files::warn));
  }

  AuthorshipCase withReference(KnownWriters others) {
    Supplier<Detector> detector =
        Suppliers.memoize(() -> Verifier.explaining(kit, method).withReference(others.corpus()));
    return new AuthorshipCase(kit, method, others, detector, known);
  }

  AuthorshipCase withKnown(KnownWriters writers) {
    return new AuthorshipCase(kit, method, reference, unfitted, writers);
  }

  /** Returns a detection that has findings, whichever detector made it. */
  Detection judge(DocumentFile text) {
    Detection detection = required(fitted).detect(text.document());
    return RatioFindings.complete(detection, known().corpus().authors().keySet(), method.id());
  }

  /** Returns the known writers and the reference, as far as they have been given. */
  List<KnownWriters> writers() {
    return Stream.of(known, reference).filter(Objects::nonNull).toList();
  }

  List<Path> files() {
    return writers().stream().flatMap(writers -> writers.files().stream()).toList();
  }

  boolean hasKnown() {
    return known != null;
  }

  KnownWriters known() {
    return required(known);
  }

  Provenance provenance() {
    return required(fitted).provenance();
  }

  private static <T> T required(@Nullable T part) {
    if (part == null) {
      throw new IllegalStateException("Give the known texts first");
    }
    return part;
  }
}
