package dev.ductus.jobs;

import com.google.common.math.Quantiles;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.detectors.style.counts.BlendedDelta;
import dev.ductus.detectors.style.counts.Measurement;
import dev.ductus.detectors.style.counts.Sample;
import dev.ductus.detectors.style.geometry.Dendrogram;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import dev.ductus.detectors.style.geometry.Linkage;
import dev.ductus.detectors.style.geometry.Partition;
import dev.ductus.detectors.style.geometry.Tree;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextCollection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Groups texts by style, and gives their trees, maps and tables.
 *
 * <pre>{@code
 * GroupingReport report = Grouping.of(kit).group(List.of(Path.of("novels")), files);
 * report.exports().save(Path.of("paper"), report.reading().files());
 * }</pre>
 *
 * <p>Immutable and thread-safe. A text in another language than most, and a folder's file that is
 * empty or unreadable, is left out with a warning. Fewer than two texts, or more than 20,000, are a
 * {@link BadInputException}.
 */
public final class Grouping {
  private static final int FEW_WORDS = 10;
  private static final double WEAK_SILHOUETTE = 0.25;

  /** On shorter texts counts do no better than the encoders, which learnt to ignore the subject. */
  private static final int WORDS_TO_COUNT = 150;

  private static final class Choices extends Copyable<Choices> {
    @Nullable Embedder embedder;
    @Nullable DeltaSettings delta;
    @Nullable Integer groups;
    boolean lines;
    boolean typography;
    int sampleSize;
    int draws;
    Linkage linkage = Linkage.WARD;
    double strength = 0.5;
    @Nullable Path metadata;
    @Nullable String column;
  }

  private final Toolkit kit;
  private final Choices choices;

  private Grouping(Toolkit kit, Choices choices) {
    this.kit = kit;
    this.choices = choices;
  }

  /**
   * Groups English posts by their style vectors, and all other texts by a blend of their commonest
   * words and n-grams, into the number of groups that fits best.
   */
  public static Grouping of(Toolkit kit) {
    return new Grouping(kit, new Choices());
  }

  /** Groups by this embedder's vectors. */
  public static Grouping of(Toolkit kit, Embedder embedder) {
    return of(kit).with(c -> c.embedder = embedder);
  }

  /** Groups by a classical distance. */
  public static Grouping of(Toolkit kit, DeltaSettings delta) {
    return of(kit).with(c -> c.delta = delta);
  }

  /** Returns a copy that makes exactly so many groups. */
  public Grouping withGroups(int groups) {
    return with(c -> c.groups = groups);
  }

  /** Returns a copy that takes each line for a text, or does not. */
  public Grouping withLines(boolean lines) {
    return with(c -> c.lines = lines);
  }

  /** Returns a copy that takes quotation marks, dashes and spacing for evidence, or does not. */
  public Grouping withTypography(boolean typography) {
    return with(c -> c.typography = typography);
  }

  /** Returns a copy that cuts each text into samples of so many words, and drops what is left. */
  public Grouping withSamples(int words) {
    return sampling(words, 0);
  }

  /** Returns a copy that draws so many words from each text so many times, by the kit's seed. */
  public Grouping withRandomSamples(int words, int count) {
    if (count < 1) {
      throw new BadInputException("The number of random samples must be at least 1");
    }
    return sampling(words, count);
  }

  /**
   * Returns a copy that joins by {@code ward}, {@code average}, {@code complete} or {@code single}.
   */
  public Grouping withLinkage(String name) {
    return with(c -> c.linkage = Constants.named(Linkage.class, "linkage", name));
  }

  /** Returns a copy whose consensus keeps a branch that this share of the trees have, from 0.5. */
  public Grouping withConsensus(double strength) {
    if (!(strength >= 0.5 && strength <= 1)) {
      throw new BadInputException("A consensus must be from 0.5 to 1, not " + strength);
    }
    return with(c -> c.strength = strength);
  }

  /**
   * Returns a copy whose figures take their colours from a CSV or TSV with a row for each file.
   *
   * @param column a heading; or null for the authors, or else the first column of facts
   */
  public Grouping withMetadata(Path table, @Nullable String column) {
    return with(c -> c.metadata = table).with(c -> c.column = column);
  }

  /** Groups these files, those in these folders, and the texts of these tables. */
  public GroupingReport group(List<Path> paths, InputFiles files) {
    return group(
        paths.isEmpty() ? "No files" : paths.get(0).toString(),
        warn -> new TextCollection(paths, choices.lines, files::open, warn),
        files::warn);
  }

  /** Groups files that have been read. The warnings are in the report. */
  public GroupingReport group(List<DocumentFile> texts) {
    return group(
        texts.isEmpty() ? "No files" : texts.get(0).name(),
        warn -> TextCollection.of(texts, choices.lines),
        inTheReport -> {});
  }

  private GroupingReport group(
      String name, Function<Consumer<String>, TextCollection> reader, Consumer<String> listener) {
    List<String> warnings = new ArrayList<>();
    Consumer<String> warn = ((Consumer<String>) warnings::add).andThen(listener);
    TextCollection read = reader.apply(warn);
    DistanceMatrix.checkSize((long) read.texts().size() * Math.max(1, choices.draws));
    ComparableTexts texts = new ComparableTexts(kit, read.texts());
    List<Specimen> specimens =
        sample(
            Specimen.of(
                texts.prepare(read.texts(), choices.typography, warn),
                choices.metadata,
                choices.column,
                warn),
            warn);
    check(specimens, name, warn);
    List<Sample> samples = specimens.stream().map(Specimen::sample).toList();
    Embedder embedder = embedder(texts, samples);
    Measurement measurement = measure(samples, embedder, texts.language());
    Tree tree = Dendrogram.of(measurement.distances(), choices.linkage);
    Partition cut = cut(tree, measurement.distances(), embedder == null);
    // Among thousands of counts even true groups have a low silhouette, so it is no sign there.
    if (embedder != null && cut.groups().size() > 1 && cut.silhouette() < WEAK_SILHOUETTE) {
      warn.accept("the groups overlap much, and may be due to chance");
    }
    List<Path> filesRead = new ArrayList<>(read.files());
    if (choices.metadata != null) {
      filesRead.add(choices.metadata);
    }
    return new GroupingReport(
        new ClusterAnalysis(
            specimens,
            measurement,
            tree,
            cut,
            choices.linkage,
            choices.strength,
            choices.typography),
        texts.language(),
        new IllustratedReport.Reading(filesRead, read.complete(), warnings));
  }

  private List<Specimen> sample(List<Specimen> texts, Consumer<String> warn) {
    int size = choices.sampleSize;
    if (size == 0) {
      return texts;
    }
    Specimen.warnOfFewerWords(size, texts, "too few for a sample; left out", warn);
    Random random = new Random(kit.settings().seed());
    return texts.stream()
        .flatMap(
            text ->
                text.divided(
                    choices.draws == 0
                        ? text.sample().consecutive(size)
                        : text.sample().random(size, choices.draws, random)))
        .toList();
  }

  private void check(List<Specimen> specimens, String name, Consumer<String> warn) {
    Specimen.warnOfFewerWords(FEW_WORDS, specimens, "too few to group with trust", warn);
    if (specimens.size() < 2) {
      throw new BadInputException(name + ": grouping takes at least two texts in one language");
    }
    DistanceMatrix.checkSize(specimens.size());
    if (choices.groups != null) {
      Partition.checkCount(choices.groups, specimens.size());
    }
  }

  private @Nullable Embedder embedder(ComparableTexts texts, List<Sample> samples) {
    boolean posts =
        choices.delta == null
            && choices.sampleSize == 0
            && texts.isEnglish()
            && Quantiles.median().compute(samples.stream().map(Sample::size).toList())
                < WORDS_TO_COUNT;
    return choices.embedder == null && posts ? Embedder.of(kit) : choices.embedder;
  }

  private Measurement measure(List<Sample> samples, @Nullable Embedder embedder, Locale language) {
    if (embedder != null) {
      return Measurement.byVectors(embedder.encoder(), samples, kit);
    }
    return choices.delta == null
        ? BlendedDelta.measure(samples, kit)
        : choices.delta.sweep(language).measure(samples, kit);
  }

  private Partition cut(Tree tree, DistanceMatrix distances, boolean counted) {
    if (choices.groups != null) {
      return Partition.of(tree, distances, choices.groups);
    }
    return counted
        ? Partition.bestBelowHighJoins(tree, distances)
        : Partition.best(tree, distances);
  }

  private Grouping sampling(int words, int draws) {
    if (words < 1) {
      throw new BadInputException("A sample must have at least 1 word");
    }
    return with(c -> c.sampleSize = words).with(c -> c.draws = draws);
  }

  private Grouping with(Consumer<Choices> change) {
    return new Grouping(kit, choices.with(change));
  }
}
