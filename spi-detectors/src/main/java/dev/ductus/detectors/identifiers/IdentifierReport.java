package dev.ductus.detectors.identifiers;

import dev.ductus.Detection;
import dev.ductus.Evidence;
import dev.ductus.Fallback;
import dev.ductus.Score;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the detection that {@link IdentifiersProvider} describes. Unwanted kinds are dropped. */
final class IdentifierReport {
  private record Item(IdentifierKind kind, String type, Evidence evidence) {
    Evidence byType() {
      return new Evidence(type, evidence.description(), evidence.weight(), evidence.spans());
    }
  }

  private final Set<IdentifierKind> kinds;
  private final FoldedText folded;
  private final List<Item> items = new ArrayList<>();
  private final Map<IdentifierKind, Score> abstentions = new EnumMap<>(IdentifierKind.class);
  private @Nullable Fallback fallback;

  IdentifierReport(Set<IdentifierKind> kinds, FoldedText folded) {
    this.kinds = kinds;
    this.folded = folded;
  }

  /** Adds the mentions of one thing. */
  void add(List<Mention> mentions) {
    add(mentions.get(0).type().kind(), mentions);
  }

  /** Adds the mentions of one thing that is the writer's. */
  void addOwn(List<Mention> mentions) {
    boolean apart = kinds.contains(IdentifierKind.WRITER);
    add(apart ? IdentifierKind.WRITER : mentions.get(0).type().kind(), mentions);
  }

  private void add(IdentifierKind kind, List<Mention> mentions) {
    List<Span> spans = mentions.stream().map(Mention::span).toList();
    Span longest = spans.stream().max(Comparator.comparingInt(Span::length)).orElseThrow();
    String description = folded.typed(longest).replaceAll("\\s+", " ");
    List<Span> places = spans.stream().map(folded::toSource).toList();
    Evidence evidence = new Evidence(kind.label(), description, 1, places);
    items.add(new Item(kind, mentions.get(0).type().label(), evidence));
  }

  /** Adds a word, phrase or sentence, whose spans are those of the text as it was typed. */
  void addWord(Evidence word) {
    items.add(new Item(IdentifierKind.of(word.label()), "word", word));
  }

  void abstain(IdentifierKind kind, String reason) {
    abstentions.put(kind, Score.abstain(reason));
  }

  void fellBack(Fallback fallback) {
    this.fallback = fallback;
  }

  Detection toDetection() {
    List<Item> wanted =
        items.stream()
            .filter(item -> kinds.contains(item.kind()))
            .sorted(Comparator.comparing(Item::kind))
            .toList();
    Map<String, Score> scores = new LinkedHashMap<>();
    for (IdentifierKind kind : kinds) {
      long count = wanted.stream().filter(item -> item.kind() == kind).count();
      scores.put(kind.label(), abstentions.getOrDefault(kind, Score.of((double) count)));
    }
    Detection byKind =
        Detection.of(scores).withEvidence(wanted.stream().map(Item::evidence).toList());
    Detection byType = byKind.withEvidence(wanted.stream().map(Item::byType).toList());
    return fallback == null
        ? byKind.withDetails(byType)
        : byKind.withWarning(fallback.warning()).withDetails(byType.withDetails(fallback));
  }
}
