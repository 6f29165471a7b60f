package dev.ductus.jobs;

import com.google.common.math.IntMath;
import com.google.common.math.Quantiles;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.counts.FeatureKind;
import dev.ductus.detectors.style.counts.WordContrast;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextCollection;
import dev.ductus.language.LanguageIdentifier;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the words that one corpus prefers and another avoids, by Zeta and by keyness.
 *
 * <pre>{@code
 * ContrastReport report =
 *     Contrast.of(kit).withConcordance(List.of("upon")).contrast(hamilton, madison, files);
 * }</pre>
 *
 * <p>Immutable and thread-safe. Corpora in different languages, or one with no text as long as a
 * segment, are a {@link BadInputException}.
 */
public final class Contrast {
  /** Craig and Kinney's length of a segment. */
  private static final int LONGEST_SEGMENT = 2000;

  private static final int FEW_SEGMENTS = 10;

  private static final class Choices extends Copyable<Choices> {
    FeatureKind kind = FeatureKind.WORDS;
    @Nullable Integer segment;
    int top = 20;
    List<String> phrases = List.of();
    List<Path> questioned = List.of();
  }

  /** What a corpus is called in a message, and in the report. */
  private record Name(String full, String title) {}

  private final Toolkit kit;
  private final Choices choices;

  private Contrast(Toolkit kit, Choices choices) {
    this.kit = kit;
    this.choices = choices;
  }

  /**
   * Contrasts words in lower case. A segment has 2,000 words, or fewer where the texts are short:
   * half the median length in the corpus with the shorter texts, rounded down.
   */
  public static Contrast of(Toolkit kit) {
    return new Contrast(kit, new Choices());
  }

  /** Returns a copy that counts other features, named as for {@link DeltaSettings#withFeatures}. */
  public Contrast withFeatures(String name, boolean keepCase) {
    return with(c -> c.kind = FeatureKind.parse(name, keepCase));
  }

  /** Returns a copy whose segments have so many words. With 0, each text is one segment. */
  public Contrast withSegments(int words) {
    if (words < 0) {
      throw new BadInputException("A segment cannot have " + words + " words");
    }
    return with(c -> c.segment = words);
  }

  /** Returns a copy whose lists and figures show so many words for each corpus, and not 20. */
  public Contrast withTop(int words) {
    if (words < 1) {
      throw new BadInputException("At least 1 word must be shown, not " + words);
    }
    return with(c -> c.top = words);
  }

  /** Returns a copy that shows each use of these words or phrases in its context. */
  public Contrast withConcordance(List<String> phrases) {
    return with(c -> c.phrases = List.copyOf(phrases));
  }

  /** Returns a copy that places these texts among the two corpora, without learning from them. */
  public Contrast withQuestioned(List<Path> paths) {
    return with(c -> c.questioned = List.copyOf(paths));
  }

  /** Contrasts two corpora, each a file, a folder or a table of texts. */
  public ContrastReport contrast(Path first, Path second, InputFiles files) {
    boolean alike = title(first).equals(title(second));
    return contrast(
        new Name(first.toString(), alike ? first.toString() : title(first)),
        new Name(second.toString(), alike ? second.toString() : title(second)),
        files,
        warn ->
            Stream.of(first, second)
                .map(path -> new TextCollection(List.of(path), false, files::open, warn)));
  }

  /** Contrasts two sets of files that have been read, as {@code first} and {@code second}. */
  public ContrastReport contrast(List<DocumentFile> first, List<DocumentFile> second) {
    return contrast(
        new Name("first", "first"),
        new Name("second", "second"),
        InputFiles.standard(inTheReport -> {}),
        warn -> Stream.of(first, second).map(texts -> TextCollection.of(texts, false)));
  }

  private ContrastReport contrast(
      Name first,
      Name second,
      InputFiles files,
      Function<Consumer<String>, Stream<TextCollection>> reader) {
    List<String> warnings = new ArrayList<>();
    Consumer<String> warn = ((Consumer<String>) warnings::add).andThen(files::warn);
    List<TextCollection> read = new ArrayList<>(reader.apply(warn).toList());
    read.add(new TextCollection(choices.questioned, false, files::open, warn));
    ComparableTexts comparable =
        inOneLanguage(first.full(), read.get(0), second.full(), read.get(1));
    List<List<Specimen>> sides =
        read.stream()
            .map(
                side ->
                    Specimen.of(comparable.prepare(side.texts(), false, warn), null, null, warn))
            .toList();
    int size =
        choices.segment != null
            ? choices.segment
            : Math.min(usualSegment(sides.get(0)), usualSegment(sides.get(1)));
    ContrastAnalysis.Side one = side(first, sides.get(0), size, warn);
    ContrastAnalysis.Side two = side(second, sides.get(1), size, warn);
    ContrastAnalysis.Side questioned = cut("questioned", sides.get(2), size, warn);
    WordContrast words =
        new WordContrast(
            choices.kind, one.samples(), two.samples(), questioned.samples().segments(), kit);
    return new ContrastReport(
        new ContrastAnalysis(List.of(one, two, questioned), words, choices.kind, size, choices.top),
        choices.phrases.stream()
            .map(
                phrase ->
                    Concordance.of(phrase, List.of(one, two, questioned), comparable.language()))
            .toList(),
        new IllustratedReport.Reading(
            read.stream().flatMap(side -> side.files().stream()).toList(),
            read.stream().allMatch(TextCollection::complete),
            warnings));
  }

  private ComparableTexts inOneLanguage(
      String first, TextCollection firsts, String second, TextCollection seconds) {
    if (firsts.texts().isEmpty() || seconds.texts().isEmpty()) {
      throw new BadInputException((firsts.texts().isEmpty() ? first : second) + ": holds no texts");
    }
    ComparableTexts one = new ComparableTexts(kit, firsts.texts());
    ComparableTexts two = new ComparableTexts(kit, seconds.texts());
    if (!one.language().equals(two.language())) {
      throw new BadInputException(
          "%s is in %s and %s in %s, so their words cannot be contrasted"
              .formatted(
                  first,
                  LanguageIdentifier.name(one.language()),
                  second,
                  LanguageIdentifier.name(two.language())));
    }
    return one;
  }

  /** Rounds down to one significant digit. */
  private static int usualSegment(List<Specimen> texts) {
    List<Integer> sizes = texts.stream().map(text -> text.sample().size()).toList();
    int half = sizes.isEmpty() ? 1 : (int) Math.max(1, Quantiles.median().compute(sizes) / 2);
    int size = Math.min(LONGEST_SEGMENT, half);
    int unit = IntMath.pow(10, IntMath.log10(size, RoundingMode.DOWN));
    return size / unit * unit;
  }

  private static ContrastAnalysis.Side side(
      Name name, List<Specimen> texts, int size, Consumer<String> warn) {
    ContrastAnalysis.Side side = cut(name.title(), texts, size, warn);
    if (side.segments().isEmpty()) {
      throw new BadInputException(
          name.full()
              + ": has no text of "
              + Math.max(1, size)
              + " words, the length of a segment");
    }
    if (side.segments().size() < FEW_SEGMENTS) {
      warn.accept(
          "%s: gives only %d segments, so Zeta is coarse; shorter segments give more"
              .formatted(name.full(), side.segments().size()));
    }
    return side;
  }

  private static ContrastAnalysis.Side cut(
      String name, List<Specimen> texts, int size, Consumer<String> warn) {
    Specimen.warnOfFewerWords(size, texts, "too few for a segment; left out of Zeta", warn);
    return new ContrastAnalysis.Side(
        name,
        texts,
        size == 0
            ? texts
            : texts.stream()
                .flatMap(text -> text.divided(text.sample().consecutive(size)))
                .toList());
  }

  private static String title(Path path) {
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    return Files.isDirectory(path) ? name : name.replaceFirst("(?<=.)\\.\\w+(\\.gz)?$", "");
  }

  private Contrast with(Consumer<Choices> change) {
    return new Contrast(kit, choices.with(change));
  }
}
