package dev.ductus.detectors.changes;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What the detector {@code changes} found. Boundary {@code i} lies between the units {@code i} and
 * {@code i + 1}.
 *
 * @param method the method that ran, as the option {@code method} names it. After a fall-back it is
 *     {@code classic}
 * @param units the paragraphs or sentences, in order
 * @param probabilities for each boundary, the probability that the writer changes there. It is 0
 *     before a unit that is no evidence, and 0.5 throughout on an abstention
 * @param pValue the share of documents by one writer that look as mixed as this one. It is absent
 *     on an abstention, and if several writers were assumed
 * @param abstention why the document was not judged, if it was not; it then has one writer
 * @param differences the habits that most set each writer apart
 * @param votes each member's own answer at each boundary, by its name, if several writers were
 *     assumed
 * @param verdict what the test for passages rests on, if the document was put to it
 */
public record ChangeReport(
    String method,
    List<Stretch> units,
    List<Double> probabilities,
    OptionalDouble pValue,
    Optional<String> abstention,
    List<Difference> differences,
    Map<String, List<Boolean>> votes,
    Optional<Verdict> verdict) {

  /** What any account of a report should tell its reader. */
  public static final String CAVEAT =
      "A change of style is a reason to ask, and no proof. A text that a ghostwriter wrote from"
          + " start to end shows no change.";

  /** Copies the collections. */
  public ChangeReport {
    units = List.copyOf(units);
    probabilities = List.copyOf(probabilities);
    differences = List.copyOf(differences);
    votes = Collections.unmodifiableMap(new LinkedHashMap<>(votes));
  }

  /** Creates a report with no verdict. */
  public ChangeReport(
      String method,
      List<Stretch> units,
      List<Double> probabilities,
      OptionalDouble pValue,
      Optional<String> abstention,
      List<Difference> differences,
      Map<String, List<Boolean>> votes) {
    this(method, units, probabilities, pValue, abstention, differences, votes, Optional.empty());
  }

  /**
   * The test of a document's passages against the rest.
   *
   * @param falseAlarms the share of documents by one writer that it may flag
   * @param referenceTexts how many texts it learnt from; 0 for the shipped model
   * @param sensitivity the share of passages that it finds when those texts are spliced
   * @param machine the whole text's score from the detector {@code machine}
   * @param owner the writer who is taken for the document's own: the one most like the known texts,
   *     or else one who opens and closes it, or else the one who wrote most
   * @param model the writer whose passages read like a chat model's
   * @param likeness for each unit of prose, how much of its wording the known texts share, where 1
   *     is the document's mean. The list is empty if there are no known texts
   */
  public record Verdict(
      double falseAlarms,
      int referenceTexts,
      OptionalDouble sensitivity,
      double machine,
      int owner,
      OptionalInt model,
      List<OptionalDouble> likeness) {
    /** Copies the list. */
    public Verdict {
      likeness = List.copyOf(likeness);
    }

    /** Returns whether the text as a whole reads like a chat model's, and no passage stands out. */
    public boolean whollyMachine() {
      return machine >= 0.5 && model.isEmpty();
    }
  }

  /**
   * Consecutive units that are unlike the document's own writer.
   *
   * @param first the position of its first unit, from 0
   * @param last that of its last unit of prose
   * @param machine whether it reads like a chat model's
   */
  public record Passage(int first, int last, Span span, boolean machine) {}

  /**
   * One unit.
   *
   * @param writer counted from 1, in order of appearance. A unit that is no evidence goes with the
   *     prose before it
   */
  public record Stretch(Span span, Role role, int writer) {}

  /**
   * A habit of one writer, against the rest of the document. It explains a finding, and is no test.
   *
   * @param habit its name, for a person
   * @param here how often the writer shows it in a thousand words
   * @param elsewhere how often the others do
   * @param strength reads like a z-score
   */
  public record Difference(
      int writer, String habit, double here, double elsewhere, double strength) {}

  /** Returns, for each boundary, whether the writer changes there. */
  public List<Boolean> changes() {
    return IntStream.range(1, units.size())
        .mapToObj(i -> units.get(i - 1).writer() != units.get(i).writer())
        .toList();
  }

  /** Returns the passages that the verdict flags, in order. There are none without a verdict. */
  public List<Passage> passages() {
    List<Passage> passages = new ArrayList<>();
    for (int first = 0, end = 1; verdict.isPresent() && end <= units.size(); end++) {
      int writer = units.get(first).writer();
      if (end < units.size() && units.get(end).writer() == writer) {
        continue;
      }
      int[] prose =
          IntStream.range(first, end).filter(i -> units.get(i).role() == Role.PROSE).toArray();
      if (writer != verdict.get().owner()) {
        int last = prose[prose.length - 1];
        Span span = units.get(prose[0]).span().union(units.get(last).span());
        boolean machine = verdict.get().model().equals(OptionalInt.of(writer));
        passages.add(new Passage(prose[0], last, span, machine));
      }
      first = end;
    }
    return passages;
  }

  /** Returns the number of writers found. */
  public int writers() {
    return units.stream().mapToInt(Stretch::writer).max().orElse(1);
  }

  /** Returns whether several writers were found. False is no proof of who wrote the text. */
  public boolean multiAuthor() {
    return writers() > 1;
  }
}
