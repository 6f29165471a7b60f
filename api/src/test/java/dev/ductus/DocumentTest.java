package dev.ductus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DocumentTest {
  private static final Reason REASON = new Reason("test", "A test");

  private static Edit edit(int start, int end, String text) {
    return Edit.of(new Span(start, end), text, REASON);
  }

  @Test
  void protectsWholePhrasesHoweverTheyAreTyped() {
    Document document = Document.of("Big\n data, bigger data, big database").protect("big data");
    assertThat(document.locked()).containsExactly(new Span(0, 9));
    assertThatThrownBy(() -> document.protect(" ")).isInstanceOf(BadInputException.class);
  }

  @Test
  void aLockYieldsOnlyToTheRemovalOfInvisibleMarks() {
    Document document = Document.of("Ro\u200Bme").lock(List.of(new Span(0, 5)));
    assertThat(document.allows(edit(2, 3, ""))).isTrue();
    assertThat(document.allows(edit(2, 3, " "))).isFalse();
    assertThat(document.allows(edit(1, 3, ""))).isFalse();
    assertThat(document.allows(edit(1, 1, "x"))).isFalse();
  }

  @Test
  void aLockLetsAnOddSpaceBecomePlainAndNothingElse() {
    Document document = Document.of("5\u00A0kg a").lock(List.of(new Span(0, 6)));
    assertThat(document.allows(edit(1, 2, " "))).isTrue();
    assertThat(document.allows(edit(1, 2, ""))).isFalse();
    assertThat(document.allows(edit(1, 2, "  "))).isFalse();
    assertThat(document.allows(edit(4, 5, "\u00A0"))).isFalse();
  }

  @Test
  void refusesEditsThatSplitAPairOrConflict() {
    Document document = Document.of("🙂 abc");
    assertThat(document.allows(edit(1, 2, ""))).isFalse();
    assertThat(document.allows(edit(3, 9, ""))).isFalse();
    assertThatThrownBy(() -> document.apply(List.of(edit(3, 5, "x"), edit(4, 6, "y"))))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void mapsSpansThroughSeveralRounds() {
    Document edited =
        Document.of("I can't go")
            .apply(List.of(edit(2, 7, "cannot")))
            .apply(List.of(edit(0, 0, "So ")));
    assertThat(edited.text()).isEqualTo("So I cannot go");
    assertThat(edited.toSource(new Span(12, 14))).isEqualTo(new Span(8, 10));
    assertThat(edited.toSource(new Span(6, 8))).isEqualTo(new Span(2, 7));
    assertThat(edited.fromSource(new Span(2, 7))).isEqualTo(new Span(5, 11));
  }

  @Test
  void keepsItsTextOutOfLogs() {
    assertThat(Document.of("a secret").toString()).doesNotContain("secret");
  }

  @Property(seed = "1", tries = 500)
  void changesRebuildTheTextAndLocksSurvive(@ForAll long seed) {
    Random random = new Random(seed);
    Document document = Document.of("abcdefghij LOCKED klmnopqrstuvwxyz").protect("locked");
    for (int round = 0; round < 4; round++) {
      List<Edit> edits = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        int start = random.nextInt(document.text().length() + 1);
        int end = Math.min(document.text().length(), start + random.nextInt(4));
        edits.add(edit(start, end, "123".substring(random.nextInt(4))));
      }
      document = document.apply(Edit.compatible(edits.stream().filter(document::allows).toList()));
    }
    StringBuilder rebuilt = new StringBuilder();
    int at = 0;
    for (Change change : document.changes()) {
      rebuilt.append(document.source(), at, change.source().start());
      rebuilt.append(change.target().of(document.text()));
      at = change.source().end();
    }
    assertThat(rebuilt + document.source().substring(at)).isEqualTo(document.text());
    assertThat(document.locked().get(0).of(document.text())).isEqualTo("LOCKED");
  }
}
