package dev.ductus.detectors.changes;

import dev.ductus.Span;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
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
 */
public record ChangeReport(
    String method,
    List<Stretch> units,
    List<Double> probabilities,
    OptionalDouble pValue,
    Optional<String> abstention,
    List<Difference> differences,
    Map<String, List<Boolean>> votes) {

  /** What any account of a report should tell its reader. */
  public static final String CAVEAT =
      "A change of style is a reason to ask, and no proof. A text that someone else wrote from"
          + " start to end, a ghostwriter or a machine, shows no change.";

  /** Copies the collections. */
  public ChangeReport {
    units = List.copyOf(units);
    probabilities = List.copyOf(probabilities);
    differences = List.copyOf(differences);
    votes = Collections.unmodifiableMap(new LinkedHashMap<>(votes));
  }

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

  /** Returns the number of writers found. */
  public int writers() {
    return units.stream().mapToInt(Stretch::writer).max().orElse(1);
  }

  /** Returns whether several writers were found. False is no proof of who wrote the text. */
  public boolean multiAuthor() {
    return writers() > 1;
  }
}
