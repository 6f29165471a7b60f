package dev.ductus.detectors.style.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ParagraphWindowsTest {
  @Test
  void cutsBetweenParagraphsBeforeSentences() {
    String first = "One more sentence. ".repeat(20).strip();
    String second = "Another sentence. ".repeat(34).strip();
    assertThat(ParagraphWindows.of("\uFEFF" + first + "\r\n\r\n" + second))
        .containsExactly(first, second);
    assertThat(ParagraphWindows.of(" \n")).isEmpty();
  }

  @Test
  void losesNothingAndSplitsNoCharacter() {
    List<String> parts = List.of("🙂", "word", ".", " ", "\n\n", " ".repeat(900));
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(1500), 0, 1 + round % parts.size())
          .forEach(part -> text.append(parts.get(part)));
      List<String> windows = ParagraphWindows.of(text.toString());
      assertThat(String.join("", windows).replaceAll("\\s", ""))
          .isEqualTo(text.toString().replaceAll("\\s", ""));
      assertThat(windows)
          .allMatch(window -> !window.isBlank() && window.length() <= 800)
          .allMatch(UTF_8.newEncoder()::canEncode);
    }
  }
}
