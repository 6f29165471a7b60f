package dev.ductus.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ductus.BadInputException;
import dev.ductus.Change;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Kind;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;

/**
 * Tests that an installed operator keeps the promises of its kind.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> contract() {
 *   return Contract.of(Toolkit.load(), Kind.TRANSFORMER, "archaisms").tests();
 * }
 * }</pre>
 *
 * <p>The texts are the descriptor's examples, English prose and random Unicode, drawn from the
 * toolkit's seed. The empty text is always among them, and an operator must answer it: with an
 * abstention if need be, but never with an exception. An operator that learns from known texts is
 * fitted to some first. One that needs a model or a file, such as a style that you trained, gets it
 * from {@link #withOptions}:
 *
 * <pre>{@code
 * Contract.of(kit, Kind.TRANSFORMER, "transfer").withOptions(Options.of("model", folder)).tests()
 * }</pre>
 *
 * <p>A contract is immutable, and its tests may run in any order and in parallel. They run after
 * the factory method has returned, so close the toolkit in {@code @AfterAll}, not in that method.
 */
public final class Contract {
  private static final int THREADS = 8;
  private static final int PIPELINES = 4;

  private final Toolkit kit;
  private final Kind kind;
  private final Descriptor descriptor;
  private final Options options;

  private Contract(Toolkit kit, Kind kind, Descriptor descriptor, Options options) {
    this.kit = kit;
    this.kind = kind;
    this.descriptor = descriptor;
    this.options = options;
  }

  /**
   * Returns the contract of one operator with its default options. The toolkit stays the caller's.
   *
   * @throws AssertionError if the toolkit did not discover the operator
   */
  public static Contract of(Toolkit kit, Kind kind, String id) {
    Descriptor descriptor =
        kit.descriptors(kind).stream()
            .filter(candidate -> candidate.id().equals(id))
            .findFirst()
            .orElseThrow(
                () ->
                    new AssertionError(
                        "No %s '%s' was discovered. Is its provider listed in META-INF/services? %s"
                            .formatted(kind, id, String.join(". ", kit.failures()))));
    return new Contract(kit, kind, descriptor, Options.NONE);
  }

  /** Returns the contract of this operator with these options. */
  public Contract withOptions(Options options) {
    return new Contract(kit, kind, descriptor, options);
  }

  /** Returns the tests, for a method marked {@code @TestFactory}. */
  public Stream<DynamicTest> tests() {
    Stream<DynamicTest> common =
        Stream.of(
            test("refuses bad options", this::badOptions),
            test("answers any text within its bounds", this::anyText),
            test("repeats itself from one seed", this::seed),
            test("answers in a batch as alone", this::batch),
            test("answers in eight threads as in one", this::threads));
    return Stream.concat(
        common,
        switch (kind) {
          case TRANSFORMER ->
              Stream.of(
                  test("does as its examples say", this::examples),
                  test("leaves locked spans alone", this::locks),
                  test("leaves protected phrases alone", this::protectedPhrases),
                  test("works in random pipelines", this::pipelines));
          case ENCODER ->
              Stream.of(
                  test("gives vectors that can be compared", this::vectors),
                  test("pools texts in any order", this::pooling));
          default -> Stream.empty();
        });
  }

  private DynamicTest test(String promise, Executable check) {
    return DynamicTest.dynamicTest(kind + " " + descriptor.id() + " " + promise, check);
  }

  private OperatorUnderTrial subject() {
    return OperatorUnderTrial.of(kit, kind, descriptor.id(), options);
  }

  private ContractTexts texts() {
    return new ContractTexts(kind, descriptor, kit.settings().seed());
  }

  private void badOptions() {
    List<Options> bad = new ArrayList<>(List.of(options.with("no-such-option", "1")));
    for (Option<?> option : descriptor.options()) {
      Options odd = options.with(option.name(), "\0");
      try {
        odd.get(option);
      } catch (BadInputException refusedByItsType) {
        bad.add(odd);
      }
    }
    bad.forEach(
        odd ->
            assertThrows(
                BadInputException.class,
                () -> OperatorUnderTrial.of(kit, kind, descriptor.id(), odd)));
  }

  private void anyText() {
    OperatorUnderTrial subject = subject();
    texts().odd().forEach(text -> subject.alone(Document.of(text)));
  }

  private void seed() {
    List<String> texts = new ArrayList<>(texts().usual());
    List<ComparableAnswer> first = oneByOne(subject(), texts);
    // In another order, state that one call leaves for the next shows too.
    Collections.reverse(texts);
    List<ComparableAnswer> second = new ArrayList<>(oneByOne(subject(), texts));
    Collections.reverse(second);
    ComparableAnswer.assertSame(first, second);
  }

  private void batch() {
    OperatorUnderTrial subject = subject();
    List<String> texts = texts().usual();
    ComparableAnswer.assertSame(
        oneByOne(subject, texts), subject.together(texts.stream().map(Document::of).toList()));
    assertEquals(List.of(), subject.together(List.of()));
  }

  private void threads() throws InterruptedException, ExecutionException {
    List<String> texts = texts().usual();
    List<ComparableAnswer> expected = oneByOne(subject(), texts);
    OperatorUnderTrial shared = subject();
    List<Callable<Boolean>> calls = new ArrayList<>();
    for (int i = 0; i < Math.max(THREADS, texts.size()); i++) {
      int n = i % texts.size();
      calls.add(
          () -> {
            ComparableAnswer.assertSame(
                expected.subList(n, n + 1), oneByOne(shared, texts.subList(n, n + 1)));
            return true;
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Boolean> call : pool.invokeAll(calls)) {
        call.get();
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private void examples() {
    for (Descriptor.Example example : descriptor.examples()) {
      Pipeline pipeline = Pipeline.of(kit.transformer(descriptor.id(), example.options()));
      assertEquals(example.output(), pipeline.apply(Document.of(example.input())).text());
    }
  }

  private void vectors() {
    Encoder encoder = kit.encoder(descriptor.id(), options);
    List<Embedding> all = encoder.encodeAll(texts().usual().stream().map(Document::of).toList());
    assertEquals(
        1, all.stream().map(one -> one.vector().length).distinct().count(), "the vectors' lengths");
    assertNotEquals(0, all.get(0).evidence(), "the evidence in a text");
    assertEquals(0, encoder.encode(Document.of("")).evidence(), "the evidence in the empty text");
    assertFalse(Arrays.equals(all.get(0).vector(), all.get(1).vector()), "two texts look alike");
  }

  private void pooling() {
    Encoder encoder = kit.encoder(descriptor.id(), options);
    Document first = Document.of(texts().usual().get(0));
    Document second = Document.of(texts().usual().get(1));
    ComparableAnswer.assertSame(
        Stream.of(encoder.encode(first), encoder.encodePooled(List.of(first, second)))
            .map(ComparableAnswer::of)
            .toList(),
        Stream.of(List.of(first), List.of(second, first))
            .map(encoder::encodePooled)
            .map(ComparableAnswer::of)
            .toList());
  }

  /** A redaction may cross these. */
  private void locks() {
    OperatorUnderTrial subject = subject();
    ContractTexts texts = texts();
    for (String text : texts.usual()) {
      subject.alone(texts.partlyLocked(text));
      subject.alone(Document.of(text).lock(List.of(new Span(0, text.length()))));
    }
  }

  private void protectedPhrases() {
    OperatorUnderTrial subject = subject();
    texts().usual().stream()
        .filter(text -> !text.isEmpty())
        .forEach(text -> subject.alone(Document.of(text).protect(text)));
  }

  private void pipelines() {
    List<Transformer> partners = new ArrayList<>();
    for (Descriptor other : kit.descriptors(Kind.TRANSFORMER)) {
      if (other.keepsMeaning() && !other.needsModel()) {
        other.examples().stream()
            .limit(1)
            .forEach(example -> partners.add(kit.transformer(other.id(), example.options())));
      }
    }
    Transformer own = kit.transformer(descriptor.id(), options).fit(ContractTexts.AUTHOR);
    partners.add(own);
    Random random = new Random(kit.settings().seed());
    ContractTexts texts = texts();
    for (int i = 0; i < PIPELINES; i++) {
      List<Transformer> steps = new ArrayList<>(List.of(own));
      random.ints(2, 0, partners.size()).forEach(n -> steps.add(partners.get(n)));
      Collections.shuffle(steps, random);
      Document input = texts.partlyLocked(texts.usual().get(i));
      Result result = Pipeline.of(steps).apply(input);
      assertSound(input, result);
      if (steps.stream().noneMatch(Transformer::redacts)) {
        assertLocksHeld(input, result);
      }
    }
  }

  private static void assertSound(Document input, Result result) {
    StringBuilder replayed = new StringBuilder();
    int done = 0;
    for (Change change : result.output().changes()) {
      replayed.append(input.text(), done, change.source().start());
      replayed.append(change.target().of(result.text()));
      done = change.source().end();
    }
    assertEquals(result.text(), replayed + input.text().substring(done), "the changes, replayed");
    assertFalse(result.text().isBlank() && !input.text().isBlank(), "the text was wiped");
  }

  private static void assertLocksHeld(Document input, Result result) {
    for (Span lock : input.locked()) {
      assertTrue(result.text().contains(lock.of(input.text())), "the lock at " + lock + " held");
    }
  }

  private static List<ComparableAnswer> oneByOne(OperatorUnderTrial subject, List<String> texts) {
    return texts.stream().map(text -> subject.alone(Document.of(text))).toList();
  }
}
