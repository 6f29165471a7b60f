package dev.ductus.benchmarks;

import com.google.auto.service.AutoService;
import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.formats.TextFile;
import dev.ductus.server.Server;
import dev.ductus.server.Serving;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus benchmark server}. */
@AutoService(Benchmark.class)
@Command(
    name = "server",
    description =
        "Races the server against the library on 'toxicity', each on one thread, and then sends it"
            + " three times what it can do. Fails if a request gets neither an answer nor a 429.",
    showDefaultValues = true)
public final class ServerBenchmark implements Benchmark {
  private static final int RACED = 256;
  private static final int BATCH = 64;
  private static final int WARM_UP_SECONDS = 20;
  private static final int RACE_SECONDS = 20;
  private static final int RACING_CLIENTS = 4;

  /** More than the queue has places, so that the load does not wait for the server. */
  private static final int FLOODING_CLIENTS = 128;

  private static final int OVERLOAD = 3;
  private static final int LOST = 0;

  @Option(names = "--data", required = true, paramLabel = "FILE", description = "A comment a line.")
  Path data;

  @Option(names = "--minutes", description = "How long the overload lasts.")
  int minutes = 10;

  @Option(names = "--classic", description = "Use no model.")
  boolean classic;

  @Override
  public Integer call() throws IOException, InterruptedException {
    return ProcessUsage.inSmallHeap(
        ProcessUsage.RESIDENT_HEAP, ServerBenchmark.class, data, minutes, classic);
  }

  /** Runs the server, the library and the clients in this JVM. */
  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> comments = TextFile.read(Path.of(args[0])).lines();
    boolean classic = Boolean.parseBoolean(args[2]);
    Settings settings =
        Settings.defaults()
            .withClassic(classic)
            .withDownloads(!classic)
            .withFallback(false)
            .withThreads(1);
    boolean sound;
    try (Toolkit kit = Toolkit.load(settings);
        Server server = Serving.of(kit).withPort(0).start()) {
      Detector detector = kit.detector("toxicity");
      List<String> raced = comments.stream().limit(RACED).toList();
      race(detector, server.address(), raced, 1, WARM_UP_SECONDS);
      System.out.printf(
          "%-10s %9s %9s %7s %9s %9s %7s%n",
          "a request", "library/s", "server/s", "share", "by CPU", "by CPU", "share");
      Race alone = race(detector, server.address(), raced, 1, RACE_SECONDS);
      alone.print("1");
      race(detector, server.address(), raced, BATCH, RACE_SECONDS).print(BATCH + " lines");
      double capacity = alone.texts / Math.min(alone.server.seconds(), alone.server.cpuSeconds());
      sound = flood(server.address(), comments, OVERLOAD * capacity, Integer.parseInt(args[1]));
    }
    System.exit(sound ? 0 : 1);
  }

  /** The two sides' times for so many texts. The server's include those of its clients. */
  private record Race(int texts, Lap<?> library, Lap<?> server) {
    Race plus(Race other) {
      return new Race(texts + other.texts, sum(library, other.library), sum(server, other.server));
    }

    private static Lap<?> sum(Lap<?> a, Lap<?> b) {
      return new Lap<>(a.seconds() + b.seconds(), a.cpuSeconds() + b.cpuSeconds(), "");
    }

    void print(String name) {
      System.out.printf(
          Locale.ROOT,
          "%-10s %9.1f %9.1f %7.2f %9.1f %9.1f %7.2f%n",
          name,
          texts / library.seconds(),
          texts / server.seconds(),
          library.seconds() / server.seconds(),
          texts / library.cpuSeconds(),
          texts / server.cpuSeconds(),
          library.cpuSeconds() / server.cpuSeconds());
    }
  }

  /** The two take turns for so much processor time, and so meet the same load on the machine. */
  private static Race race(
      Detector detector, URI server, List<String> texts, int size, int seconds) {
    List<List<String>> groups = Lists.partition(texts, size);
    List<byte[]> requests =
        groups.stream()
            .map(some -> LoadClient.toxicity(String.join("\n", some), size > 1))
            .toList();
    Race total = lap(detector, groups, server, requests);
    while (total.library.cpuSeconds() + total.server.cpuSeconds() < seconds) {
      total = total.plus(lap(detector, groups, server, requests));
    }
    return total;
  }

  private static Race lap(
      Detector detector, List<List<String>> groups, URI server, List<byte[]> requests) {
    Lap<?> direct =
        Lap.of(
            () ->
                groups.stream()
                    .map(some -> detector.detectAll(Lists.transform(some, Document::of)))
                    .toList());
    Lap<Multiset<Integer>> served =
        Lap.of(() -> new Load(server, requests, requests.size(), 0, RACING_CLIENTS).finish());
    if (served.output().count(200) < requests.size()) {
      throw new IllegalStateException("Not all were answered: " + served.output());
    }
    return new Race(groups.stream().mapToInt(List::size).sum(), direct, served);
  }

  private static boolean flood(URI server, List<String> comments, double rate, int minutes)
      throws IOException, InterruptedException {
    List<byte[]> requests = comments.stream().map(one -> LoadClient.toxicity(one, false)).toList();
    long count = (long) (rate * 60 * minutes);
    System.out.printf(Locale.ROOT, "%d requests, at %.0f a second%n", count, rate);
    System.out.printf(
        "%-8s %9s %9s %7s %8s %11s%n", "minute", "200", "429", "other", "heap MB", "private MB");
    Load load = new Load(server, requests, count, 1e9 / rate, FLOODING_CLIENTS);
    for (int minute = 1; !load.clients.awaitTermination(1, TimeUnit.MINUTES); minute++) {
      report(String.valueOf(minute), load.statuses);
    }
    report("end", load.statuses);
    return load.statuses.count(200) + load.statuses.count(429) == count;
  }

  private static void report(String when, Multiset<Integer> statuses) throws IOException {
    System.out.printf(
        Locale.ROOT,
        "%-8s %9d %9d %7d %8.1f %11.0f%n",
        when,
        statuses.count(200),
        statuses.count(429),
        statuses.entrySet().stream()
            .filter(some -> !List.of(200, 429).contains(some.getElement()))
            .mapToInt(Multiset.Entry::getCount)
            .sum(),
        ProcessUsage.liveHeapMegabytes(),
        ProcessUsage.megabytes("RssAnon"));
  }

  /** Clients that send so many requests among them, each when it is due, and count the statuses. */
  private static final class Load {
    final Multiset<Integer> statuses = ConcurrentHashMultiset.create();
    final ExecutorService clients = Executors.newCachedThreadPool();

    Load(URI server, List<byte[]> requests, long count, double nanosApart, int connections) {
      AtomicLong next = new AtomicLong();
      long start = System.nanoTime();
      for (int i = 0; i < connections; i++) {
        clients.execute(
            () -> {
              try (LoadClient client = new LoadClient(server)) {
                for (long n = next.getAndIncrement(); n < count; n = next.getAndIncrement()) {
                  TimeUnit.NANOSECONDS.sleep(start + (long) (n * nanosApart) - System.nanoTime());
                  statuses.add(client.ask(requests.get((int) (n % requests.size()))));
                }
              } catch (IOException | InterruptedException e) {
                statuses.add(LOST);
              }
            });
      }
      clients.shutdown();
    }

    Multiset<Integer> finish() {
      Uninterruptibles.awaitTerminationUninterruptibly(clients);
      return statuses;
    }
  }
}
