package dev.ductus.jobs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Reviewer;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import dev.ductus.documents.Omission;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The operators that a request for masking needs, fitted to its writer. */
final class MaskingPipeline {
  /** These are blanked last, since masking may reword them. The rest must be found as typed. */
  private static final List<String> WORDING = List.of("misspelling", "topic-word");

  private static final Set<String> PERSONAL =
      Set.of("name", "contact", "account", "network", "address", "link-parameter");

  private final Pipeline pipeline;
  private final Supplier<MaskDraft.Steps> forReview;
  private final Supplier<Optional<SuspectRanking>> ranking;
  private final Pipeline redactions;
  private final Detector identifiers;
  private final Detector anyonesIdentifiers;

  MaskingPipeline(Toolkit kit, Masking.Request request, Optional<Reviewer> reviewer) {
    Options options = request.method.options();
    OperatorName method =
        new OperatorName(
            request.method.id(),
            request.strength.map(s -> options.with("strength", s)).orElse(options));
    boolean safeguarded = StepPlanner.isMasker(method);
    List<String> shared = request.author.equals(Author.UNKNOWN) ? List.of() : WORDING;
    List<String> asked =
        request.kinds.stream()
            .flatMap(
                kind ->
                    kind.equals("all")
                        ? Stream.of(PERSONAL, List.of("look-alike"), shared)
                            .flatMap(k -> k.stream().sorted())
                        : Stream.of(kind))
            .toList();
    List<String> first = new ArrayList<>(StepPlanner.OWN);
    asked.stream().filter(kind -> !WORDING.contains(kind)).forEach(first::add);
    List<String> last = asked.stream().filter(WORDING::contains).toList();

    List<Transformer> blanking =
        new ArrayList<>(
            StepPlanner.create(kit, List.of(StepPlanner.redact(first)), request.author, false));
    List<Transformer> reblanking = new ArrayList<>(blanking);
    if (!request.blanked.isEmpty()) {
      blanking.add(new PhraseRedactor(request.blanked, true));
      reblanking.add(new PhraseRedactor(request.blanked, false));
    }
    List<OperatorName> masking = new ArrayList<>(List.of(method));
    if (!last.isEmpty()) {
      masking.add(StepPlanner.redact(last));
    }
    if (!safeguarded) {
      masking.add(new OperatorName("risk", Options.NONE));
    }
    boolean doneByMasker = safeguarded && blanking.size() == 1 && first.equals(StepPlanner.OWN);
    List<Transformer> steps = new ArrayList<>(doneByMasker ? List.of() : blanking);
    steps.addAll(StepPlanner.create(kit, masking, request.author, reviewer.isPresent()));
    this.pipeline = reviewer.map(Pipeline.of(steps)::reviewedBy).orElse(Pipeline.of(steps));
    this.forReview =
        Suppliers.memoize(
            () -> {
              List<Transformer> all = StepPlanner.create(kit, masking, request.author, true);
              return new MaskDraft.Steps(
                  blanking, all.get(0), reblanking, all.subList(1, all.size()));
            });
    this.ranking =
        Suppliers.memoize(
            () ->
                request.suspects.map(
                    known -> new SuspectRanking(kit, known, request.author, request.identity)));
    this.redactions = Pipeline.of(blanking);
    this.anyonesIdentifiers = kit.detector("identifiers");
    this.identifiers = anyonesIdentifiers.fit(Corpus.of("author", request.author));
  }

  Result apply(Document document) {
    return pipeline.apply(document);
  }

  MaskDraft.Steps forReview() {
    return forReview.get();
  }

  Optional<MaskReport.Rank> rank(Result result, Consumer<String> warnings) {
    return result.refusal().isPresent()
        ? Optional.empty()
        : ranking.get().flatMap(suspects -> suspects.rank(result, warnings));
  }

  List<Evidence> remaining(Result result) {
    return identifiers.detect(result.output()).evidence();
  }

  List<MaskReport.LeftOut> identifiersIn(List<Omission> omissions) {
    List<MaskReport.LeftOut> found = new ArrayList<>();
    omissions.stream()
        .collect(
            groupingBy(
                Omission::kind, LinkedHashMap::new, mapping(Omission::text, joining("\n\n"))))
        .forEach(
            (part, text) ->
                anyonesIdentifiers.detect(Document.of(text)).evidence().stream()
                    .filter(item -> PERSONAL.contains(item.label()))
                    .forEach(
                        item ->
                            found.add(
                                new MaskReport.LeftOut(part, item.label(), item.description()))));
    return List.copyOf(found);
  }

  /** Returns whether a file's path has words that would be blanked if they stood in its text. */
  boolean isNamedIn(Path path, Document document) {
    String name = com.google.common.io.Files.getNameWithoutExtension(path.toString());
    String typed = path.resolveSibling(name).toString();
    String words =
        typed.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|[^\\p{L}\\p{M}\\p{N}']+", " ");
    String opening = "It is from " + words + " and " + typed + " now.";
    Document probe =
        document.bylines().stream()
            .reduce(
                Document.of(opening + "\n\n" + document.text()), Document::withByline, (a, b) -> b);
    return redactions.apply(probe).output().changes().stream()
        .anyMatch(change -> change.source().start() < opening.length());
  }
}
