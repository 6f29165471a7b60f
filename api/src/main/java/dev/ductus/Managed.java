package dev.ductus;

import dev.ductus.spi.Cancellation;
import java.util.List;
import java.util.Optional;

/**
 * An operator as a toolkit hands it out. It adds provenance, and refuses a call on a closed toolkit
 * or an interrupted thread, so that no plug-in has to.
 */
abstract class Managed<T extends Operator> implements Operator {
  private final T delegate;
  final Scope scope;

  Managed(T delegate, Scope scope) {
    this.delegate = delegate;
    this.scope = scope;
  }

  final T open() {
    scope.checkOpen();
    Cancellation.check();
    return delegate;
  }

  @Override
  public final void preload() {
    open().preload();
  }

  @Override
  public final Provenance provenance() {
    return scope.provenance();
  }

  static final class AsTransformer extends Managed<Transformer> implements Transformer {
    AsTransformer(Transformer delegate, Scope scope) {
      super(delegate, scope);
    }

    @Override
    public Proposal propose(Document document) {
      return open().propose(document);
    }

    @Override
    public List<Proposal> proposeAll(List<Document> documents) {
      return open().proposeAll(documents);
    }

    @Override
    public List<Edit> alternatives(Document document) {
      return open().alternatives(document);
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

  static final class AsDetector extends Managed<Detector> implements Detector {
    AsDetector(Detector delegate, Scope scope) {
      super(delegate, scope);
    }

    @Override
    public Detection detect(Document document) {
      return open().detect(document);
    }

    @Override
    public List<Detection> detectAll(List<Document> documents) {
      return open().detectAll(documents);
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
      return open().effects(document, label, edits);
    }
  }

  static final class AsMetric extends Managed<Metric> implements Metric {
    AsMetric(Metric delegate, Scope scope) {
      super(delegate, scope);
    }

    @Override
    public Score score(Document before, Document after) {
      return open().score(before, after);
    }

    @Override
    public List<Score> scoreAll(List<Document> before, List<Document> after) {
      if (before.size() != after.size()) {
        throw new IllegalArgumentException(before.size() + " texts, " + after.size() + " rewrites");
      }
      return open().scoreAll(before, after);
    }

    @Override
    public Metric fit(Author author) {
      return new AsMetric(open().fit(author), scope);
    }
  }

  static final class AsEncoder extends Managed<Encoder> implements Encoder {
    AsEncoder(Encoder delegate, Scope scope) {
      super(delegate, scope);
    }

    @Override
    public Embedding encode(Document document) {
      return open().encode(document);
    }

    @Override
    public List<Embedding> encodeAll(List<Document> documents) {
      return open().encodeAll(documents);
    }

    @Override
    public Embedding encodePooled(List<Document> documents) {
      return open().encodePooled(documents);
    }
  }

  static final class AsProfiler extends Managed<Profiler> implements Profiler {
    AsProfiler(Profiler delegate, Scope scope) {
      super(delegate, scope);
    }

    @Override
    public Profile profile(List<Document> documents) {
      return open().profile(documents);
    }
  }
}
