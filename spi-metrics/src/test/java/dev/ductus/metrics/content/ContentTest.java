package dev.ductus.metrics.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Score;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import dev.ductus.models.Model;
import dev.ductus.spi.Provider;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContentTest {
  private static final Document SOURCE = Document.of("She bought an old car.");

  @Test
  void aParaphraseScoresBetweenACopyAndAnotherTopic() {
    try (Toolkit kit = Toolkit.load(Settings.defaults().withDownloads(true))) {
      Metric content = kit.metric("content");
      List<Document> rewrites =
          Stream.of(SOURCE.text(), "She purchased an old automobile.", "Tea was served.", "")
              .map(Document::of)
              .toList();
      List<Score> scores = content.scoreAll(Collections.nCopies(4, SOURCE), rewrites);
      assertThat(scores.get(0)).isEqualTo(Score.of(1));
      assertThat(scores.get(1).asDouble().orElseThrow()).isBetween(0.85, 0.99);
      assertThat(scores.get(2).asDouble().orElseThrow()).isLessThan(0.3);
      assertThat(scores.get(3)).isInstanceOf(Score.Abstention.class);
      assertThat(content.score(SOURCE, rewrites.get(1))).isEqualTo(scores.get(1));
      assertThat(content.provenance().models()).hasSize(1);
    }
  }

  @Test
  void withoutTheNeuralModuleItLoadsAndSaysWhatIsMissing()
      throws IOException, ReflectiveOperationException {
    URL[] metrics =
        Stream.of(ContentProvider.class, Model.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    ClassLoader apiOnly =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.matches("dev\\.ductus(\\.spi)?\\.[A-Z].*")) {
              throw new ClassNotFoundException(name);
            }
            return Class.forName(name);
          }
        };
    try (URLClassLoader loader = new URLClassLoader(metrics, apiOnly)) {
      Object provider =
          loader.loadClass(ContentProvider.class.getName()).getConstructor().newInstance();
      try (Toolkit kit = Toolkit.load(Settings.defaults(), apiOnly, (Provider<?>) provider)) {
        Metric content = kit.metric("content");
        assertThatThrownBy(() -> content.score(SOURCE, SOURCE))
            .isInstanceOf(UnavailableException.class)
            .hasMessageContaining("ductus-neural");
      }
    }
  }
}
