package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus benchmark startup}. */
@AutoService(Benchmark.class)
@Command(
    name = "startup",
    description = "Times a whole process by two launchers in turn, on Linux.",
    showDefaultValues = true)
public final class StartupBenchmark implements Benchmark {
  /** Linux counts processor time in hundredths of a second. */
  private static final double TICKS = 100;

  @Option(
      names = "--peer",
      required = true,
      paramLabel = "FILE",
      description = "The launcher of another checkout.")
  Path peer;

  @Option(names = "--launcher", paramLabel = "FILE", description = "The launcher to compare.")
  Path launcher = Path.of("./ductus");

  @Option(names = "--rounds", description = "How many runs of each, after one that may build.")
  int rounds = 11;

  @Parameters(paramLabel = "ARG", description = "The command, after --.")
  List<String> command =
      List.of("verify", "examples/letter.txt", "--known", "examples/known", "--classic");

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Lap<Path>> theirs = new ArrayList<>();
    List<Lap<Path>> ours = new ArrayList<>();
    run(peer);
    run(launcher);
    for (int round = 0; round < rounds; round++) {
      theirs.add(run(peer));
      ours.add(run(launcher));
    }
    System.out.printf("%-22s %8s %8s %8s%n", "Median seconds", "peer", "this", "ratio");
    report("by the clock", theirs, ours, Lap::seconds);
    report("of processor time", theirs, ours, Lap::cpuSeconds);
    return 0;
  }

  private Lap<Path> run(Path program) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(command);
    words.add(0, program.toAbsolutePath().toString());
    ProcessBuilder process =
        new ProcessBuilder(words).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
    double cpu = childrenCpuSeconds();
    long start = System.nanoTime();
    int status = process.start().waitFor();
    if (status != 0) {
      throw new IOException(program + " ended with status " + status);
    }
    return new Lap<>((System.nanoTime() - start) / 1e9, childrenCpuSeconds() - cpu, program);
  }

  /** Returns the user and system time of the children that have ended, and of theirs. */
  private static double childrenCpuSeconds() throws IOException {
    String stat = Files.readString(Path.of("/proc/self/stat"));
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / TICKS;
  }

  private static void report(
      String measure,
      List<Lap<Path>> theirs,
      List<Lap<Path>> ours,
      ToDoubleFunction<Lap<Path>> time) {
    double before = median(theirs, time);
    double after = median(ours, time);
    System.out.printf(
        Locale.ROOT, "%-22s %8.2f %8.2f %8.2f%n", measure, before, after, after / before);
  }

  private static double median(List<Lap<Path>> laps, ToDoubleFunction<Lap<Path>> time) {
    return laps.stream().mapToDouble(time).sorted().toArray()[laps.size() / 2];
  }
}
