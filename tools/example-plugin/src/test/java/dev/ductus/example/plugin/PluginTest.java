package dev.ductus.example.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Document;
import dev.ductus.Guard;
import dev.ductus.Kind;
import dev.ductus.Pipeline;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.testkit.Contract;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PluginTest {
  private final Toolkit kit = Toolkit.load();

  @TestFactory
  Stream<DynamicTest> transformer() {
    return Contract.of(kit, Kind.TRANSFORMER, "archaisms").tests();
  }

  @TestFactory
  Stream<DynamicTest> detector() {
    return Contract.of(kit, Kind.DETECTOR, "quaintness").tests();
  }

  @TestFactory
  Stream<DynamicTest> metric() {
    return Contract.of(kit, Kind.METRIC, "growth").tests();
  }

  @Test
  void theThreeWorkTogether() {
    Document text = Document.of("We oftentimes sang. Go ere dawn. Hush, all of you.");
    assertThat(kit.detector("quaintness").detect(text).score("quaint")).isEqualTo(Score.of(20));
    Pipeline terse =
        Pipeline.of(kit.transformer("archaisms")).guardedBy(Guard.atMost(kit.metric("growth"), 1));
    assertThat(terse.apply(text).text()).isEqualTo("We often sang. Go ere dawn. Hush, all of you.");
  }
}
