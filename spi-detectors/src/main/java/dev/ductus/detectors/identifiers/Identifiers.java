package dev.ductus.detectors.identifiers;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Sentence;
import dev.ductus.Span;
import dev.ductus.Token;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.Trait;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers each kind of identifier. An item's description is the text itself. */
record Identifiers(Context context, Author author) implements Detector {
  private static final String NAME = "name";

  @Override
  public Detector fit(Corpus known) {
    return new Identifiers(
        context, known.authors().values().stream().reduce(Author.UNKNOWN, Author::plus));
  }

  @Override
  public Detection detect(Document document) {
    String text = document.text();
    Map<String, Score> scores = new LinkedHashMap<>();
    List<Evidence> evidence = new ArrayList<>();
    for (Trace trace : Trace.values()) {
      add(trace.label(), group(trace.label(), text, trace.find(text)), scores, evidence);
    }
    boolean english = context.analyzer().understands(document);
    Score foreign = Score.abstain("The text does not look like English");
    if (english) {
      add(NAME, group(NAME, text, names(document)), scores, evidence);
    } else {
      scores.put(NAME, foreign);
    }
    Fingerprint known = Fingerprint.of(author, context.analyzer());
    if (english && known.total(Trait.WORDS) > 0) {
      SharedWords shared = new SharedWords(context, known, document);
      SharedWords.LABELS.forEach(label -> add(label, shared.find(label), scores, evidence));
    } else {
      Score why = english ? Score.abstain("There are no known texts") : foreign;
      SharedWords.LABELS.forEach(label -> scores.put(label, why));
    }
    return Detection.of(scores).withEvidence(evidence);
  }

  private static void add(
      String label, List<Evidence> found, Map<String, Score> scores, List<Evidence> evidence) {
    scores.put(label, Score.of(found.size()));
    evidence.addAll(found);
  }

  private static List<Evidence> group(String label, String text, List<Span> spans) {
    Map<String, List<Span>> byText = new LinkedHashMap<>();
    for (Span span : spans) {
      byText
          .computeIfAbsent(span.of(text).replaceAll("\\s+", " "), s -> new ArrayList<>())
          .add(span);
    }
    return byText.entrySet().stream()
        .map(entry -> new Evidence(label, entry.getKey(), 1, entry.getValue()))
        .toList();
  }

  private List<Span> names(Document document) {
    List<Span> names = new ArrayList<>();
    for (Sentence sentence : context.analyzer().sentences(document)) {
      boolean continues = false;
      for (Token token : sentence.tokens()) {
        boolean name =
            token.pos() == PartOfSpeech.PROPN && Character.isUpperCase(token.text().codePointAt(0));
        if (name) {
          names.add(continues ? names.remove(names.size() - 1).union(token.span()) : token.span());
        }
        continues = name;
      }
    }
    return names;
  }

  @Override
  public void preload() {
    context.analyzer().preload();
  }
}
