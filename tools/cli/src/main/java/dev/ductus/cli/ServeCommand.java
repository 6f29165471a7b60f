package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.OperatorName;
import dev.ductus.server.Server;
import dev.ductus.server.Serving;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus serve}. */
@AutoService(Subcommand.class)
@Command(
    name = "serve",
    description =
        "Serves every job over HTTP, and a page on which to mask a text and review it. It runs"
            + " --threads requests at once, each within --timeout.",
    footer = {
      "%nExamples:",
      "  ductus serve --classic",
      "  ductus serve --port 9000 --preset house=transfer:model=house-style"
    })
public final class ServeCommand extends Subcommand {
  private static final String TOKEN = "DUCTUS_TOKEN";
  private static final List<String> STOPS = List.of("INT", "TERM");

  @Option(names = "--port", paramLabel = "N", description = "7117 unless given; 0 is any free one.")
  @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen. Any but a loopback address needs a token.")
  InetAddress address = InetAddress.getLoopbackAddress();

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "Holds the token that clients must send. Or set " + TOKEN + ".")
  @Nullable Path tokenFile;

  @Option(names = "--allow-host", paramLabel = "NAME", description = "Also answer to this name.")
  List<String> names = new ArrayList<>();

  @Option(names = "--queue", paramLabel = "N", description = "How many may wait; 64 unless given.")
  @Nullable Integer queue;

  @Option(names = "--largest-request", paramLabel = "BYTES", description = "32000000 unless given.")
  @Nullable Integer largestRequest;

  @Option(
      names = "--preset",
      paramLabel = "NAME=ID:KEY=VALUE,...",
      description = "Serve an operator with options that no client may set, such as a model.")
  Map<String, String> presets = new LinkedHashMap<>();

  /** The time limit is for each request. */
  @Override
  boolean isBatch() {
    return true;
  }

  @Override
  protected int run(Toolkit kit) {
    try (Server server = serving(kit).start()) {
      awaitStop(server);
    }
    return OK;
  }

  /** A shutdown hook would race with ONNX Runtime's, which frees what running requests use. */
  private void awaitStop(Server server) {
    CountDownLatch stop = new CountDownLatch(1);
    Map<String, Object> usual = new LinkedHashMap<>();
    STOPS.forEach(signal -> usual.put(signal, Signals.register(signal, stop::countDown)));
    out().println(server.address());
    out().flush();
    err().println("Open that address in a browser to mask a text. Ctrl+C stops the server.");
    try {
      stop.await();
    } catch (InterruptedException alsoAStop) {
      // The flag stays clear, so that the server can wait for its requests.
    }
    usual.forEach(Signals::unregister);
    err().println("Finishing what is running. Ctrl+C again stops at once.");
  }

  private Serving serving(Toolkit kit) {
    Serving serving = Serving.of(kit).withAddress(address).withReader(reader());
    serving = port == null ? serving : serving.withPort(port);
    serving = queue == null ? serving : serving.withQueue(queue);
    serving = largestRequest == null ? serving : serving.withLargestRequest(largestRequest);
    serving =
        timeout == null ? serving : serving.withTimeout(Duration.ofNanos((long) (timeout * 1e9)));
    for (String name : names) {
      serving = serving.withHostName(name);
    }
    for (Map.Entry<String, String> preset : presets.entrySet()) {
      serving = serving.withPreset(preset.getKey(), OperatorName.parse(preset.getValue()));
    }
    String token = tokenFile == null ? System.getenv(TOKEN) : open(tokenFile).text().strip();
    if (token == null && !address.isLoopbackAddress()) {
      throw new BadInputException(
          "Other machines could reach %s, so it needs a token: give --token-file, or set %s"
              .formatted(address.getHostAddress(), TOKEN));
    }
    return token == null ? serving : serving.withToken(token);
  }
}
