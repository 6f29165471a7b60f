package dev.ductus.testkit;

import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Tests every classic path, each operator that takes any model on a tiny one, every encoder, and
 * the other default paths on their examples and a batch. With {@code -Dductus.models} it tests the
 * default paths in full, which takes some minutes.
 */
class BuiltInOperatorsTest {
  private static final String TINY = "../../engine/neural/src/test/resources/oracle/";
  private static final String SMALL_WRITER = "HuggingFaceTB/SmolLM2-135M-Instruct";
  private static final boolean DEFAULT_MODELS = System.getProperty("ductus.models") != null;
  private static final Toolkit CLASSIC = Toolkit.load(Settings.defaults().withClassic(true));
  private static final Toolkit NEURAL = Toolkit.load(Settings.defaults().withDownloads(true));

  private static final Map<String, String> TINY_MODELS =
      Map.of("classifier", "onnx-classifier", "sentence", "bert", "content", "bert");

  private static final Path TRAINED = Path.of("../cli/src/test/resources/formats");
  private static final Toolkit TINY_BASE =
      Toolkit.load(Settings.defaults().withModelDirectory(TRAINED.resolve("store")));
  private static final Options VECTORS = Options.of("vectors", "src/test/resources/vectors.txt");

  @AfterAll
  static void close() {
    CLASSIC.close();
    NEURAL.close();
    TINY_BASE.close();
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
    if (id.equals("transfer")) {
      Options learnt = Options.of("model", TRAINED.resolve("transfer-1"));
      return Contract.of(TINY_BASE, kind, id).withOptions(learnt).tests();
    }
    if (id.equals("fidelity") && !DEFAULT_MODELS) {
      Options learnt = Options.of("model", TRAINED.resolve("fidelity-1"));
      return Contract.of(TINY_BASE, kind, id).withOptions(learnt).tests();
    }
    if (DEFAULT_MODELS) {
      return neural.tests();
    }
    if (id.matches("formal|informal|positive|negative")) {
      // Their writers are too large for a test.
      return Contract.of(CLASSIC, kind, id).tests();
    }
    if (id.equals("paraphrase")) {
      Options small = Options.of("writer", SMALL_WRITER).with("guard", "meaning").with("drafts", 1);
      neural = neural.withOptions(small);
    } else if (id.equals("mask")) {
      neural = neural.withOptions(Options.of("drafts", 0));
    }
    // Examples show the default path.
    Predicate<DynamicTest> examples = test -> test.getDisplayName().contains("examples");
    Predicate<DynamicTest> batch = test -> test.getDisplayName().contains("batch");
    if (id.equals("embedding")) {
      // Its default path starts by encoding thousands of words.
      return Stream.concat(
          neural.tests().filter(examples),
          Contract.of(CLASSIC, kind, id).withOptions(VECTORS).tests().filter(examples.negate()));
    }
    if (kind == Kind.ENCODER && operator.needsModel()) {
      return neural.tests();
    }
    return Stream.concat(
        neural.tests().filter(examples.or(batch)),
        operator.needsModel()
            ? Stream.empty()
            : Contract.of(CLASSIC, kind, id).tests().filter(examples.negate()));
  }
}
