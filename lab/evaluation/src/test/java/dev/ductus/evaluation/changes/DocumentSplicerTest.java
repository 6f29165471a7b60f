package dev.ductus.evaluation.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.evaluation.changes.DocumentSplicer.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class DocumentSplicerTest {
  /** Each paragraph opens with its author's letter and its subject's digit. */
  private static DocumentSplicer splicer() {
    List<SpliceSource> sources = new ArrayList<>();
    for (String author : List.of("a", "b", "c")) {
      for (String subject : List.of("1", "2")) {
        String paragraph = author + subject + " word".repeat(24);
        sources.add(new SpliceSource(author, subject, "", Collections.nCopies(8, paragraph)));
      }
    }
    return new DocumentSplicer(sources, 0);
  }

  @Test
  void changesAreWhereTheAuthorChanges() {
    for (Kind kind : Kind.values()) {
      List<LabelledDocument> documents = splicer().documents(kind, 200, 5);
      assertThat(documents).hasSize(5);
      for (LabelledDocument document : documents) {
        List<String> units = document.units();
        for (int i = 1; i < units.size(); i++) {
          assertThat(document.changes().get(i - 1))
              .isEqualTo(units.get(i - 1).charAt(0) != units.get(i).charAt(0));
        }
      }
    }
  }

  @Test
  void twoTopicsHaveOneAuthorAndTwoSubjects() {
    for (LabelledDocument document : splicer().documents(Kind.TWO_TOPICS, 200, 5)) {
      assertThat(document.changes()).containsOnly(false);
      assertThat(document.units().stream().distinct()).hasSize(2);
    }
  }
}
