package dev.ductus.server;

import dev.ductus.BadInputException;
import dev.ductus.Kind;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentReader;
import dev.ductus.jobs.OperatorName;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets up a {@link Server} for a toolkit's operators, a plug-in's included.
 *
 * <pre>{@code
 * Server server = Serving.of(kit).withPort(9000).withTimeout(Duration.ofSeconds(10)).start();
 * }</pre>
 *
 * <p>Immutable. The server runs as many requests at once as the toolkit has threads. Close it
 * before the toolkit.
 */
public final class Serving {
  private static final int SHORTEST_TOKEN = 16;

  /** Never changed once a {@link Serving} holds it. */
  static final class Setup implements Cloneable {
    InetAddress address = InetAddress.getLoopbackAddress();
    int port = 7117;
    @Nullable String token;
    Set<String> names = Set.of();
    int queue = 64;
    int largestBody = 32_000_000;
    @Nullable Duration timeout;
    DocumentReader reader = DocumentReader.standard();
    Map<String, OperatorName> presets = Map.of();

    private Setup copy() {
      try {
        return (Setup) clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }

  private final Toolkit kit;
  private final Setup setup;

  private Serving(Toolkit kit, Setup setup) {
    this.kit = kit;
    this.setup = setup;
  }

  /** Serves on the loopback address at port 7117, to whoever can reach that. */
  public static Serving of(Toolkit kit) {
    return new Serving(kit, new Setup());
  }

  /** Listens on this address. Any but a loopback address needs a {@linkplain #withToken token}. */
  public Serving withAddress(InetAddress address) {
    return with(it -> it.address = address);
  }

  /** Listens on this port, or on any free one if it is 0. */
  public Serving withPort(int port) {
    require(port >= 0 && port <= 65_535, "A port is from 0 to 65535, not " + port);
    return with(it -> it.port = port);
  }

  /** Works only for clients that send {@code Authorization: Bearer} and this token. */
  public Serving withToken(String token) {
    require(
        token.length() >= SHORTEST_TOKEN && token.matches("\\p{Graph}+"),
        "A token needs at least " + SHORTEST_TOKEN + " ASCII characters, and no space");
    return with(it -> it.token = token);
  }

  /** Also answers to this name in {@code Host}, beside {@code localhost} and its own address. */
  public Serving withHostName(String name) {
    require(
        name.matches("[\\w.-]+|\\[[\\p{XDigit}:.]+]"),
        "A host's name takes no scheme, port or path: " + name);
    Set<String> names = new HashSet<>(setup.names);
    names.add(name.toLowerCase(Locale.ROOT));
    return with(it -> it.names = names);
  }

  /** Lets so many requests wait for a thread, and not 64. The next gets 429. */
  public Serving withQueue(int requests) {
    require(requests >= 0 && requests <= 4096, "A queue is from 0 to 4096, not " + requests);
    return with(it -> it.queue = requests);
  }

  /**
   * Takes requests of up to so many bytes, and not 32 million. Those that wait or run may hold four
   * times as much together.
   */
  public Serving withLargestRequest(int bytes) {
    require(
        bytes > 0 && bytes <= 500_000_000,
        "The largest request is from 1 to 500,000,000 bytes, not " + bytes);
    return with(it -> it.largestBody = bytes);
  }

  /** Gives up on a request that has run for so long. Its wait in the queue does not count. */
  public Serving withTimeout(Duration limit) {
    require(limit.compareTo(Duration.ZERO) > 0, "A time limit must be above 0");
    return with(it -> it.timeout = limit);
  }

  /** Reads texts and uploads within this reader's limits. */
  public Serving withReader(DocumentReader reader) {
    return with(it -> it.reader = reader);
  }

  /**
   * Serves an operator under a name, with options that a client could not set, such as a model's
   * folder. A client may add others, and cannot change these. The name may be the operator's own.
   */
  public Serving withPreset(String name, OperatorName operator) {
    require(
        Stream.of(Kind.values())
            .flatMap(kind -> kit.descriptors(kind).stream())
            .anyMatch(installed -> installed.id().equals(operator.id())),
        "The preset '" + name + "' names no installed operator: '" + operator.id() + "'");
    Map<String, OperatorName> presets = new HashMap<>(setup.presets);
    presets.put(name, operator);
    return with(it -> it.presets = presets);
  }

  /**
   * Starts to listen.
   *
   * @throws BadInputException if the address needs a token, or cannot be listened on
   */
  public Server start() {
    require(
        setup.token != null || setup.address.isLoopbackAddress(),
        "Other machines could reach " + setup.address.getHostAddress() + ", so it needs a token");
    return new Server(kit, setup);
  }

  private Serving with(Consumer<Setup> change) {
    Setup copy = setup.copy();
    change.accept(copy);
    return new Serving(kit, copy);
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new BadInputException(problem);
    }
  }
}
