package dev.ductus.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ductus.Embedding;
import dev.ductus.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What an operator said of one text, in a form that can be compared. */
final class ComparableAnswer {
  /** Sums in another order differ by about this much in single precision. */
  private static final double TOLERANCE = 1e-4;

  private final List<Object> values = new ArrayList<>();
  private final List<Double> numbers = new ArrayList<>();

  static ComparableAnswer of(Embedding embedding) {
    ComparableAnswer answer = new ComparableAnswer().value(embedding.evidence());
    for (float value : embedding.vector()) {
      assertTrue(Float.isFinite(value), "the vector is not finite");
      answer.number(value);
    }
    return answer;
  }

  ComparableAnswer value(Object value) {
    values.add(value);
    return this;
  }

  ComparableAnswer number(double number) {
    numbers.add(number);
    return this;
  }

  ComparableAnswer score(Score score) {
    return score instanceof Score.Value known ? number(known.value()) : value(score);
  }

  ComparableAnswer scores(Map<String, Score> scores) {
    scores.forEach((label, score) -> value(label).score(score));
    return this;
  }

  static void assertSame(List<ComparableAnswer> expected, List<ComparableAnswer> actual) {
    assertEquals(expected.size(), actual.size(), "the number of answers");
    for (int i = 0; i < expected.size(); i++) {
      List<Double> numbers = expected.get(i).numbers;
      assertEquals(expected.get(i).values, actual.get(i).values, "text " + i);
      assertEquals(numbers.size(), actual.get(i).numbers.size(), "text " + i);
      for (int n = 0; n < numbers.size(); n++) {
        assertEquals(numbers.get(n), actual.get(i).numbers.get(n), TOLERANCE, "text " + i);
      }
    }
  }
}
