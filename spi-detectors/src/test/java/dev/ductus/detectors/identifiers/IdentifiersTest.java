package dev.ductus.detectors.identifiers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdentifiersTest {
  private static final Detector FINDER =
      Toolkit.load(Settings.defaults().withClassic(true)).detector("identifiers");

  private static List<String> find(Detector finder, String label, String text) {
    return finder.detect(Document.of(text)).evidence().stream()
        .filter(item -> item.label().equals(label))
        .flatMap(item -> item.spans().stream())
        .map(span -> span.of(text))
        .toList();
  }

  @Test
  void findsWhatTheCharactersGiveAway() {
    String text =
        "Ask Maria Lopez at maria@example.org or on (555) 010-2345 about the p\u0430yment of 1,200"
            + " in 2019-2021. See https://example.org/a?uid=77.\r\n\r\nKind regards,\r\nSam\r\n";
    assertThat(find(FINDER, "name", text)).contains("Maria Lopez", "Sam");
    assertThat(find(FINDER, "contact", text))
        .containsExactly("maria@example.org", "(555) 010-2345");
    assertThat(find(FINDER, "link-parameter", text)).containsExactly("?uid=77");
    assertThat(find(FINDER, "look-alike", text)).containsExactly("p\u0430yment");
    assertThat(find(FINDER, "sign-off", text)).containsExactly("Kind regards,\r\nSam");
  }

  @Test
  void findsWhatIsSharedWithTheKnownTexts() {
    String known =
        "We definately keep the kiln hot whilst we work. ".repeat(5)
            + "The day was long and we all went home. ".repeat(30);
    Detector finder = FINDER.fit(Corpus.of("me", Author.of(Document.of(known))));
    String text = "I definately saw the kiln, and I will recieve the glaze.";
    assertThat(find(finder, "misspelling", text)).containsExactly("definately");
    assertThat(find(finder, "topic-word", text)).containsExactly("kiln");
    assertThat(FINDER.detect(Document.of(text)).score("misspelling"))
        .isInstanceOf(Score.Abstention.class);
  }
}
