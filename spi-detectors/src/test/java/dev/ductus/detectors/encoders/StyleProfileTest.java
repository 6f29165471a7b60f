package dev.ductus.detectors.encoders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Profile;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StyleProfileTest {
  private static final Document FIRST = Document.of("Well, that is one way to put it.");
  private static final Document SECOND = Document.of("no idea... ask him");

  private final Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true));
  private final Encoder encoder = kit.encoder("habits");

  @AfterEach
  void close() {
    kit.close();
  }

  private static Author author(Profile profile) {
    return Author.of(profile);
  }

  @Test
  void profilesAddUpToThePooledTexts() {
    Profile sum =
        kit.profiler("style")
            .profile(List.of(FIRST))
            .plus(StyleProfile.of(List.of(SECOND), encoder));
    Embedding stored = StyleProfile.embedding(author(sum), encoder).orElseThrow();
    Embedding direct = encoder.encodePooled(List.of(FIRST, SECOND));
    assertThat(stored.evidence()).isEqualTo(direct.evidence());
    assertThat(stored.vector()).containsExactly(direct.vector(), within(1e-6f));
    assertThat(StyleProfile.embedding(author(Profile.EMPTY), encoder)).isEmpty();
  }

  @Test
  void refusesASectionFromOtherWeights() {
    String name = StyleProfile.sectionName("habits");
    Profile.Section own = StyleProfile.of(List.of(FIRST), encoder).section(name).orElseThrow();
    Profile other =
        Profile.of(Map.of(name, new Profile.Section(1, Map.of("habits", "00"), own.sums())));
    assertThatThrownBy(() -> StyleProfile.embedding(author(other), encoder))
        .hasMessageContaining("another encoder");
  }
}
