package dev.ductus.testkit;

import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Tests every classic path, each operator that takes any model on a tiny one, and the default paths
 * on their examples and a batch. With {@code -Dductus.models} it tests the default paths in full,
 * which takes some minutes.
 */
class BuiltInOperatorsTest {
  private static final String TINY = "../../engine/neural/src/test/resources/oracle/";
  private static final boolean DEFAULT_MODELS = System.getProperty("ductus.models") != null;
  private static final Toolkit CLASSIC = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Toolkit NEURAL = Toolkit.load(Settings.defaults().withDownloads(true));

  private static final Map<String, String> TINY_MODELS =
      Map.of("classifier", "onnx-classifier", "sentence", "bert", "content", "bert");

  /** It has no model until its user trains one, and the training recipe's tests cover it. */
  private static final String UNTRAINED = "transfer";

  /** The default path of {@code embedding} starts by encoding thousands of words. */
  private static final Set<String> NO_BATCH = Set.of(UNTRAINED, "embedding");

  @AfterAll
  static void close() {
    CLASSIC.close();
    NEURAL.close();
  }

  @TestFactory
  Stream<DynamicTest> everyOperatorKeepsItsContract() {
    return Stream.of(Kind.values())
        .filter(kind -> kind != Kind.ANALYZER)
        .flatMap(kind -> NEURAL.descriptors(kind).stream().flatMap(d -> tests(kind, d)));
  }

  private static Stream<DynamicTest> tests(Kind kind, Descriptor operator) {
    String id = operator.id();
    Contract neural = Contract.of(NEURAL, kind, id);
    if (TINY_MODELS.containsKey(id)) {
      return neural.withOptions(Options.of("model", TINY + TINY_MODELS.get(id))).tests();
    }
    if (DEFAULT_MODELS) {
      return id.equals(UNTRAINED) ? Stream.empty() : neural.tests();
    }
    // Examples show the default path.
    Predicate<DynamicTest> examples = test -> test.getDisplayName().contains("examples");
    Predicate<DynamicTest> batch = test -> test.getDisplayName().contains("batch");
    boolean hasClassicPath = !operator.needsModel() && !id.equals("embedding");
    return Stream.concat(
        neural.tests().filter(NO_BATCH.contains(id) ? examples : examples.or(batch)),
        hasClassicPath
            ? Contract.of(CLASSIC, kind, id).tests().filter(examples.negate())
            : Stream.empty());
  }
}
