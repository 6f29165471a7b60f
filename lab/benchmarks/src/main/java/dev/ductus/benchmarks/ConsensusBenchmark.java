package dev.ductus.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.jobs.DeltaSettings;
import dev.ductus.jobs.Grouping;
import dev.ductus.jobs.GroupingReport;
import dev.ductus.jobs.InputFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark consensus}. */
@AutoService(Benchmark.class)
@Command(
    name = "consensus",
    description =
        "Times the way from files to a consensus tree against bitig, with as many trees on each"
            + " side, and then with ten times the texts.",
    showDefaultValues = true)
public final class ConsensusBenchmark implements Benchmark {
  /** Those that bitig takes by default. */
  private static final List<Integer> SIZES = List.of(100, 200, 300, 400, 500);

  private static final int SAMPLE = 1000;

  @Option(
      names = "--corpus",
      required = true,
      paramLabel = "DIR",
      description = "Plain text files of 1,000 words or more.")
  Path corpus;

  @Option(
      names = "--replicates",
      split = ",",
      paramLabel = "N",
      description = "The trees for each of five sizes, in each race. bitig's default is 100.")
  List<Integer> replicates = List.of(100, 1);

  @Option(names = "--python", paramLabel = "FILE", description = "Has bitig installed.")
  String python = "python3";

  @Override
  public Integer call() throws IOException {
    System.out.println("Seconds of processor time. The first race includes each side's launch.");
    System.out.printf("%6s %8s %8s %6s%n", "trees", "Ductus", "bitig", "ratio");
    try (PythonPeer peer = new PythonPeer(python, "consensus_peer.py", 1)) {
      for (int race = 0; race < replicates.size(); race++) {
        int count = replicates.get(race);
        double lap = Lap.of(() -> consensus(count, job -> job)).cpuSeconds();
        double ours = race == 0 ? cpuSecondsSinceLaunch() : lap;
        JsonNode reply =
            peer.ask(Map.of("corpus", corpus.toString(), "sizes", SIZES, "replicates", count));
        double theirs = reply.path(race == 0 ? "cpuSecondsSinceLaunch" : "cpuSeconds").asDouble();
        System.out.printf(
            Locale.ROOT,
            "%6d %8.1f %8.1f %6.1f%n",
            count * SIZES.size(),
            ours,
            theirs,
            theirs / ours);
      }
    }
    System.out.printf("%n%6s %8s%n", "texts", "Ductus");
    for (int draws : new int[] {2, 20}) {
      Lap<Integer> lap = Lap.of(() -> consensus(0, job -> job.withRandomSamples(SAMPLE, draws)));
      System.out.printf(Locale.ROOT, "%6d %8.1f%n", lap.output(), lap.cpuSeconds());
    }
    return 0;
  }

  /** Keeps nothing between races, and returns the number of texts. */
  private int consensus(int count, UnaryOperator<Grouping> sampling) {
    try (Toolkit kit = Toolkit.load(Settings.defaults().withThreads(1))) {
      DeltaSettings settings = DeltaSettings.standard().withCommonest(SIZES).withReplicates(count);
      GroupingReport report =
          sampling
              .apply(Grouping.of(kit, settings))
              .group(List.of(corpus), InputFiles.standard(System.err::println));
      report.exports().bytes("consensus.nwk");
      return report.names().size();
    }
  }

  private static double cpuSecondsSinceLaunch() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }
}
