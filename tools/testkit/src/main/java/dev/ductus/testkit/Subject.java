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
final class Subject {
  private final Function<Document, Answer> alone;
  private final Function<List<Document>, List<Answer>> together;

  private <T> Subject(
      Function<Document, T> one,
      Function<List<Document>, List<T>> many,
      BiFunction<Document, T, Answer> check) {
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

  private <T> Subject(Function<Document, T> one, BiFunction<Document, T, Answer> check) {
    this(one, texts -> texts.stream().map(one).toList(), check);
  }

  static Subject of(Toolkit kit, Kind kind, String id, Options options) {
    return switch (kind) {
      case TRANSFORMER -> {
        Transformer transformer = kit.transformer(id, options).fit(Texts.AUTHOR);
        yield new Subject(
            text -> propose(transformer, text), transformer::proposeAll, Subject::proposal);
      }
      case DETECTOR -> {
        Detector detector = kit.detector(id, options).fit(Texts.CORPUS);
        yield new Subject(detector::detect, detector::detectAll, Subject::detection);
      }
      case METRIC -> {
        Metric metric = kit.metric(id, options).fit(Texts.AUTHOR);
        yield new Subject(
            text -> metric.score(text, Texts.reworded(text)),
            texts -> metric.scoreAll(texts, texts.stream().map(Texts::reworded).toList()),
            (Document text, Score score) -> new Answer().score(score));
      }
      case ENCODER -> {
        Encoder encoder = kit.encoder(id, options);
        yield new Subject(
            encoder::encode,
            encoder::encodeAll,
            (Document text, Embedding embedding) -> Answer.of(embedding));
      }
      case PROFILER -> {
        Profiler profiler = kit.profiler(id, options);
        yield new Subject(text -> profiler.profile(List.of(text)), Subject::profile);
      }
      case ANALYZER ->
          throw new IllegalArgumentException("An analyzer is tested by the operators that use it");
    };
  }

  Answer alone(Document text) {
    return alone.apply(text);
  }

  List<Answer> together(List<Document> texts) {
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

  private static Answer proposal(Document text, Proposal proposal) {
    proposal.edits().forEach(edit -> assertAllowed(text, edit));
    assertEquals(
        proposal.edits().size(),
        Edit.compatible(proposal.edits()).size(),
        "the edits that can be applied together");
    assertWithin(text, proposal.untreated());
    return new Answer()
        .value(text.apply(proposal.edits()).text())
        .value(proposal.untreated())
        .value(proposal.refusal())
        .scores(proposal.scores());
  }

  private static Answer detection(Document text, Detection detection) {
    Answer answer = new Answer().scores(detection.scores());
    for (Evidence evidence : detection.evidence()) {
      assertWithin(text, evidence.spans());
      assertTrue(Double.isFinite(evidence.weight()), () -> evidence + " has no finite weight");
      answer.value(evidence.spans()).number(evidence.weight());
    }
    return answer;
  }

  private static Answer profile(Document text, Profile profile) {
    assertEquals(List.of(), profile.samples(), "the samples kept, unasked, of " + text);
    Answer answer = new Answer();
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
