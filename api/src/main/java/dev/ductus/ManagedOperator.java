package dev.ductus;

import dev.ductus.spi.Cancellation;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An operator as a toolkit hands it out. It adds provenance, and refuses a call on a closed
 * toolkit, an interrupted thread or a text in the wrong language, so that no plug-in has to.
 */
abstract class ManagedOperator<T extends Operator> implements Operator {
  private final T delegate;
  final OperatorContext scope;

  ManagedOperator(T delegate, OperatorContext scope) {
    this.delegate = delegate;
    this.scope = scope;
  }

  /** Returns a language's analyzer in the toolkit that made the operator, if one did. */
  static Optional<Analyzer> analyzerOf(Operator operator, Locale language) {
    return operator instanceof ManagedOperator<?> managed
        ? managed.scope.findAnalyzer(language)
        : Optional.empty();
  }

  final T open() {
    scope.checkOpen();
    Cancellation.check();
    return delegate;
  }

  Optional<String> objection(Document document) {
    open();
    return scope.gate().objection(document);
  }

  final List<Optional<String>> objections(List<Document> documents) {
    return documents.stream().map(this::objection).toList();
  }

  private static List<Document> pick(List<Document> documents, List<Integer> indexes) {
    return indexes.stream().map(documents::get).toList();
  }

  @Override
  public final void preload() {
    open().preload();
  }

  @Override
  public final Provenance provenance() {
    return scope.provenance();
  }

  static final class AsTransformer extends ManagedOperator<Transformer> implements Transformer {
    AsTransformer(Transformer delegate, OperatorContext scope) {
      super(delegate, scope);
    }

    /** A telephone number must go in any language. */
    @Override
    Optional<String> objection(Document document) {
      return redacts() ? Optional.empty() : super.objection(document);
    }

    @Override
    public Proposal propose(Document document) {
      return objection(document).map(Proposal::refuse).orElseGet(() -> open().propose(document));
    }

    @Override
    public List<Proposal> proposeAll(List<Document> documents) {
      return LanguageGate.answer(
          objections(documents),
          taken -> open().proposeAll(pick(documents, taken)),
          Proposal::refuse);
    }

    @Override
    public List<Edit> alternatives(Document document) {
      return objection(document).isPresent() ? List.of() : open().alternatives(document);
    }

    @Override
    public boolean redacts() {
      return open().redacts();
    }

    @Override
    public Optional<String> hazard() {
      return open().hazard();
    }

    @Override
    public Transformer fit(Author author) {
      return new AsTransformer(open().fit(author), scope);
    }
  }

  static final class AsDetector extends ManagedOperator<Detector> implements Detector {
    AsDetector(Detector delegate, OperatorContext scope) {
      super(delegate, scope);
    }

    @Override
    public Detection detect(Document document) {
      return objection(document).map(Detection::withheld).orElseGet(() -> open().detect(document));
    }

    @Override
    public List<Detection> detectAll(List<Document> documents) {
      return LanguageGate.answer(
          objections(documents),
          taken -> open().detectAll(pick(documents, taken)),
          Detection::withheld);
    }

    @Override
    public Detector fit(Corpus known) {
      return new AsDetector(open().fit(known), scope);
    }

    @Override
    public Detector withReference(Corpus reference) {
      return new AsDetector(open().withReference(reference), scope);
    }

    @Override
    public List<Score> effects(Document document, String label, List<Edit> edits) {
      return objection(document)
          .map(reason -> Collections.nCopies(edits.size(), Score.abstain(reason)))
          .orElseGet(() -> open().effects(document, label, edits));
    }
  }

  static final class AsMetric extends ManagedOperator<Metric> implements Metric {
    AsMetric(Metric delegate, OperatorContext scope) {
      super(delegate, scope);
    }

    @Override
    public Score score(Document before, Document after) {
      return objection(before, after)
          .map(Score::abstain)
          .orElseGet(() -> open().score(before, after));
    }

    private Optional<String> objection(Document before, Document after) {
      return objection(before).or(() -> objection(after));
    }

    @Override
    public List<Score> scoreAll(List<Document> before, List<Document> after) {
      return LanguageGate.answer(
          objections(before, after),
          taken -> open().scoreAll(pick(before, taken), pick(after, taken)),
          Score::abstain);
    }

    @Override
    public List<Explanation> explainAll(List<Document> before, List<Document> after) {
      return LanguageGate.answer(
          objections(before, after),
          taken -> open().explainAll(pick(before, taken), pick(after, taken)),
          reason -> Explanation.of(Score.abstain(reason)));
    }

    private List<Optional<String>> objections(List<Document> before, List<Document> after) {
      if (before.size() != after.size()) {
        throw new IllegalArgumentException(before.size() + " texts, " + after.size() + " rewrites");
      }
      return IntStream.range(0, before.size())
          .mapToObj(i -> objection(before.get(i), after.get(i)))
          .toList();
    }

    @Override
    public Metric fit(Author author) {
      return new AsMetric(open().fit(author), scope);
    }
  }

  static final class AsEncoder extends ManagedOperator<Encoder> implements Encoder {
    AsEncoder(Encoder delegate, OperatorContext scope) {
      super(delegate, scope);
    }

    @Override
    public Embedding encode(Document document) {
      scope.gate().require(List.of(document));
      return open().encode(document);
    }

    @Override
    public List<Embedding> encodeAll(List<Document> documents) {
      return open().encodeAll(scope.gate().require(documents));
    }

    @Override
    public Embedding encodePooled(List<Document> documents) {
      return open().encodePooled(scope.gate().require(documents));
    }
  }

  static final class AsProfiler extends ManagedOperator<Profiler> implements Profiler {
    AsProfiler(Profiler delegate, OperatorContext scope) {
      super(delegate, scope);
    }

    @Override
    public Profile profile(List<Document> documents) {
      return open().profile(scope.gate().require(documents));
    }
  }
}
