package dev.ductus.transformers.en.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ductus.Document;
import dev.ductus.Toolkit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples that each rule carries. */
class RuleExamplesTest {
  private static final String CHOICE = "\\[([^>]*)>([^]]*)]";
  private static final Toolkit KIT = Toolkit.load();

  @AfterAll
  static void close() {
    KIT.close();
  }

  @TestFactory
  Stream<DynamicTest> everyRuleDoesWhatItsExamplesSay() {
    return Stream.of(
            "phrases",
            "vocabulary",
            "phrasal",
            "fillers",
            "optional-that",
            "commas",
            "relatives",
            "word-order",
            "voice",
            "possessives")
        .flatMap(
            id ->
                RuleParser.read(id).stream()
                    .map(r -> dynamicTest(r.reason().rule(), () -> check(id, r))));
  }

  private static void check(String id, Rule rule) {
    assertThat(rule.firing()).isNotEmpty();
    for (String example : rule.firing()) {
      assertThat(rewrites(id, rule, example.replaceAll(CHOICE, "$1")))
          .as(rule.reason().rule())
          .contains(example.replaceAll(CHOICE, "$2"));
    }
    for (String example : rule.silent()) {
      assertThat(rewrites(id, rule, example)).as(rule.reason().rule()).isEmpty();
    }
  }

  private static List<String> rewrites(String id, Rule rule, String text) {
    Document document = Document.of(text);
    return KIT.transformer(id).alternatives(document).stream()
        .filter(edit -> edit.reason().equals(rule.reason()))
        .map(edit -> document.apply(List.of(edit)).text())
        .toList();
  }
}
