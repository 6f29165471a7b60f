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
  private static final int RACED = 512;
  private static final int BATCH = 64;
  private static final int WARM_UP_SECONDS = 40;
  private static final int RACE_SECONDS = 25;
  private static final int CROWD = 32;
  private static final List<Contest> CONTESTS =
      List.of(new Contest(1, 1, 1), new Contest(BATCH, 1, CROWD), new Contest(BATCH, BATCH, 1));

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
      URI address = server.address();
      new Contest(1, 1, CROWD).run(detector, address, raced, WARM_UP_SECONDS);
      System.out.printf(
          "%-22s %9s %9s %7s %9s %9s %7s%n",
          "batch, lines, clients", "library/s", "server/s", "share", "by CPU", "by CPU", "share");
      double capacity = 0;
      for (Contest contest : CONTESTS) {
        Race race = contest.run(detector, address, raced, RACE_SECONDS);
        race.print(contest.batch + ", " + contest.lines + ", " + contest.clients);
        double seconds = Math.min(race.server.seconds(), race.server.cpuSeconds());
        capacity = contest.lines > 1 ? capacity : Math.max(capacity, race.texts / seconds);
      }
      sound = flood(address, comments, OVERLOAD * capacity, Integer.parseInt(args[1]));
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
          "%-22s %9.1f %9.1f %7.2f %9.1f %9.1f %7.2f%n",
          name,
          texts / library.seconds(),
          texts / server.seconds(),
          library.seconds() / server.seconds(),
          texts / library.cpuSeconds(),
          texts / server.cpuSeconds(),
          library.cpuSeconds() / server.cpuSeconds());
    }
  }

  /**
   * One comparison.
   *
   * @param batch the texts in a call to the library
   * @param lines the texts in a request
   */
  private record Contest(int batch, int lines, int clients) {
    /** The two take turns for so much processor time, and so meet the same load on the machine. */
    Race run(Detector detector, URI server, List<String> texts, int seconds) {
      Race total = lap(detector, server, texts);
      while (total.library.cpuSeconds() + total.server.cpuSeconds() < seconds) {
        total = total.plus(lap(detector, server, texts));
      }
      return total;
    }

    private Race lap(Detector detector, URI server, List<String> texts) {
      List<byte[]> requests =
          Lists.partition(texts, lines).stream()
              .map(some -> LoadClient.toxicity(String.join("\n", some), lines > 1))
              .toList();
      Lap<?> direct =
          Lap.of(
              () ->
                  Lists.partition(texts.stream().map(Document::of).toList(), batch).stream()
                      .map(detector::detectAll)
                      .toList());
      Lap<Multiset<Integer>> served =
          Lap.of(() -> new Load(server, requests, requests.size(), 0, clients).finish());
      if (served.output().count(200) < requests.size()) {
        throw new IllegalStateException("Not all were answered: " + served.output());
      }
      return new Race(texts.size(), direct, served);
    }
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
