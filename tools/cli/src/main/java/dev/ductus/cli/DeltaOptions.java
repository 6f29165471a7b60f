package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.jobs.DeltaSettings;
import dev.ductus.jobs.InputFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the classical methods. Any one of them chooses those. */
final class DeltaOptions {
  static final String FEATURES =
      "words (the default), tokens (words and marks), chars or tags; n-grams as in chars:4.";

  private static final Pattern RANGE =
      Pattern.compile("(\\d{1,7})(?:-(\\d{1,7})(?::([1-9]\\d{0,6}))?)?");

  @Option(
      names = "--distance",
      paramLabel = "NAME",
      description =
          "burrows, eder, argamon, cosine (the default), minmax, simple, manhattan or euclidean.")
  @Nullable String distance;

  @Option(names = "--features", paramLabel = "KIND[:N]", description = FEATURES)
  @Nullable String features;

  @Option(
      names = "--mfw",
      paramLabel = "N|FROM-TO[:STEP]",
      description = "How many of the commonest features (default: 1000; a step of 100).")
  @Nullable String sizes;

  @Option(
      names = "--culling",
      paramLabel = "N|FROM-TO[:STEP]",
      description = "Keep what this percentage of the texts have (default: 0; a step of 20).")
  @Nullable String culling;

  @Option(
      names = "--replicates",
      paramLabel = "N",
      description = "For the consensus, resample each list of features so many times.")
  @Nullable Integer replicates;

  @Option(names = "--no-pronouns", description = "Leave out pronouns.")
  boolean noPronouns;

  @Option(names = "--stop-words", paramLabel = "FILE", description = "Leave out this file's words.")
  @Nullable Path stopWords;

  @Option(names = "--keep-case", description = "Tell capitals from small letters.")
  boolean keepCase;

  boolean given() {
    return noPronouns
        || keepCase
        || Stream.of(distance, features, sizes, culling, replicates, stopWords)
            .anyMatch(Objects::nonNull);
  }

  DeltaSettings settings(InputFiles files) {
    DeltaSettings all =
        DeltaSettings.standard()
            .withFeatures(Objects.requireNonNullElse(features, "words"), keepCase);
    all = distance == null ? all : all.withDistance(distance);
    all = sizes == null ? all : all.withCommonest(numbers("--mfw", sizes, 100));
    all = culling == null ? all : all.withCulling(numbers("--culling", culling, 20));
    all = replicates == null ? all : all.withReplicates(replicates);
    all = noPronouns ? all.withoutPronouns() : all;
    return stopWords == null
        ? all
        : all.withStopWords(
            List.of(files.open(stopWords).document().text().strip().split("[\\s,]+")));
  }

  /** Reads numbers and ranges between commas. A range always includes its end. */
  private static List<Integer> numbers(String option, String typed, int usualStep) {
    return Arrays.stream(typed.split(",", -1))
        .flatMap(
            part -> {
              Matcher range = RANGE.matcher(part);
              boolean read = range.matches();
              int from = read ? Integer.parseInt(range.group(1)) : 0;
              int to = read && range.group(2) != null ? Integer.parseInt(range.group(2)) : from;
              if (!read || to < from) {
                throw new BadInputException(
                    option + " takes a number or a rising range such as 20-60:10, not " + typed);
              }
              int step = range.group(3) == null ? usualStep : Integer.parseInt(range.group(3));
              return IntStream.concat(
                      IntStream.iterate(from, n -> n < to, n -> n + step), IntStream.of(to))
                  .boxed();
            })
        .toList();
  }
}
