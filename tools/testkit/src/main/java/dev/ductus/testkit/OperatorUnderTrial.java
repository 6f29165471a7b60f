package dev.ductus.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Evidence;
import dev.ductus.Kind;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.Profile;
import dev.ductus.Profiler;
import dev.ductus.Proposal;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** An operator of any kind as a function of texts. Each answer is checked as it is given. */
final class OperatorUnderTrial {
  private final Function<Document, ComparableAnswer> alone;
  private final Function<List<Document>, List<ComparableAnswer>> together;

  private <T> OperatorUnderTrial(
      Function<Document, T> one,
      Function<List<Document>, List<T>> many,
      BiFunction<Document, T, ComparableAnswer> check) {
    alone = text -> check.apply(text, one.apply(text));
    together =
        texts -> {
          List<T> all = many.apply(texts);
          assertEquals(texts.size(), all.size(), "the number of answers in a batch");
          return IntStream.range(0, all.size())
              .mapToObj(i -> check.apply(texts.get(i), all.get(i)))
              .toList();
        };
  }

  private <T> OperatorUnderTrial(
      Function<Document, T> one, BiFunction<Document, T, ComparableAnswer> check) {
    this(one, texts -> texts.stream().map(one).toList(), check);
  }

  static OperatorUnderTrial of(Toolkit kit, Kind kind, String id, Options options) {
    return switch (kind) {
      case TRANSFORMER -> {
        Transformer transformer = kit.transformer(id, options).fit(ContractTexts.AUTHOR);
        yield new OperatorUnderTrial(
            text -> propose(transformer, text),
            transformer::proposeAll,
            OperatorUnderTrial::proposal);
      }
      case DETECTOR -> {
        Detector detector = kit.detector(id, options).fit(ContractTexts.CORPUS);
        yield new OperatorUnderTrial(
            detector::detect, detector::detectAll, OperatorUnderTrial::detection);
      }
      case METRIC -> {
        Metric metric = kit.metric(id, options).fit(ContractTexts.AUTHOR);
        yield new OperatorUnderTrial(
            text -> metric.score(text, ContractTexts.reworded(text)),
            texts -> metric.scoreAll(texts, texts.stream().map(ContractTexts::reworded).toList()),
            (Document text, Score score) -> new ComparableAnswer().score(score));
      }
      case ENCODER -> {
        Encoder encoder = kit.encoder(id, options);
        yield new OperatorUnderTrial(
            encoder::encode,
            encoder::encodeAll,
            (Document text, Embedding embedding) -> ComparableAnswer.of(embedding));
      }
      case PROFILER -> {
        Profiler profiler = kit.profiler(id, options);
        yield new OperatorUnderTrial(
            text -> profiler.profile(List.of(text)), OperatorUnderTrial::profile);
      }
      case ANALYZER ->
          throw new IllegalArgumentException("An analyzer is tested by the operators that use it");
    };
  }

  ComparableAnswer alone(Document text) {
    return alone.apply(text);
  }

  List<ComparableAnswer> together(List<Document> texts) {
    return together.apply(texts);
  }

  private static Proposal propose(Transformer transformer, Document text) {
    transformer.alternatives(text).forEach(edit -> assertAllowed(text, edit));
    Proposal proposal = transformer.propose(text);
    assertTrue(
        transformer.redacts() || proposal.edits().stream().noneMatch(Edit::redacts),
        "redacts() denies a redaction, which an earlier step's refusal would then lose");
    return proposal;
  }

  private static ComparableAnswer proposal(Document text, Proposal proposal) {
    proposal.edits().forEach(edit -> assertAllowed(text, edit));
    assertEquals(
        proposal.edits().size(),
        Edit.compatible(proposal.edits()).size(),
        "the edits that can be applied together");
    assertWithin(text, proposal.untreated());
    return new ComparableAnswer()
        .value(text.apply(proposal.edits()).text())
        .value(proposal.untreated())
        .value(proposal.refusal())
        .scores(proposal.scores());
  }

  private static ComparableAnswer detection(Document text, Detection detection) {
    ComparableAnswer answer = new ComparableAnswer().scores(detection.scores());
    for (Evidence evidence : detection.evidence()) {
      assertWithin(text, evidence.spans());
      assertTrue(Double.isFinite(evidence.weight()), () -> evidence + " has no finite weight");
      answer.value(evidence.spans()).number(evidence.weight());
    }
    return answer;
  }

  private static ComparableAnswer profile(Document text, Profile profile) {
    assertEquals(List.of(), profile.samples(), "the samples kept, unasked, of " + text);
    ComparableAnswer answer = new ComparableAnswer();
    profile.sections().values().forEach(s -> s.sums().forEach((k, n) -> answer.value(k).number(n)));
    return answer;
  }

  private static void assertAllowed(Document text, Edit edit) {
    assertTrue(
        text.allows(edit),
        () ->
            edit + " is out of bounds, splits a character or touches what it must not in " + text);
  }

  private static void assertWithin(Document text, List<Span> spans) {
    spans.forEach(
        span -> assertTrue(span.end() <= text.text().length(), span + " is past " + text));
  }
}
