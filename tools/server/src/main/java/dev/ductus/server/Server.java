package dev.ductus.server;

import com.google.common.base.Throwables;
import com.google.common.net.InetAddresses;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Toolkit;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/**
 * A server that is listening. {@link Serving} starts one.
 *
 * <pre>{@code
 * try (Server server = Serving.of(kit).start()) {
 *   URI health = server.address().resolve("health");
 * }
 * }</pre>
 *
 * <p>Thread-safe. It keeps the JVM alive until it is closed.
 */
public final class Server implements AutoCloseable {
  private static final Duration LONGEST_SHUTDOWN = Duration.ofMinutes(10);

  /** Each admitted request holds one of Jetty's threads. These are for all else. */
  private static final int SPARE_THREADS = 32;

  private final WorkQueue queue;
  private final ReviewStore reviews = new ReviewStore(ReviewStore.LIFETIME);
  private final org.eclipse.jetty.server.Server jetty;
  private final URI address;

  Server(Toolkit kit, Serving.Setup setup) {
    int workers = kit.settings().threads();
    queue = new WorkQueue(workers, setup.queue, 4 * setup.largestBody);
    jetty =
        new org.eclipse.jetty.server.Server(
            new QueuedThreadPool(workers + setup.queue + SPARE_THREADS));
    jetty.setHandler(new GracefulHandler(dispatcher(kit, setup)));
    jetty.setErrorHandler(Dispatcher::answerForJetty);
    jetty.setStopTimeout(LONGEST_SHUTDOWN.toMillis());
    ServerConnector connector = connector(setup);
    InetAddress shown =
        setup.address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : setup.address;
    try {
      connector.open();
    } catch (IOException e) {
      close();
      throw new BadInputException(
          "Cannot listen on %s at port %s: %s"
              .formatted(connector.getHost(), setup.port, Throwables.getRootCause(e).getMessage()),
          e);
    }
    address =
        URI.create(
            "http://" + InetAddresses.toUriString(shown) + ":" + connector.getLocalPort() + "/");
    jetty.addConnector(connector);
    LifeCycle.start(jetty);
  }

  private Dispatcher dispatcher(Toolkit kit, Serving.Setup setup) {
    OperatorPolicy operators = new OperatorPolicy(kit, setup.presets);
    EditingRoutes editing = new EditingRoutes(kit, operators);
    List<Route> routes =
        Stream.of(
                editing.routes(),
                new AnalysisRoutes(kit, operators).routes(),
                new ReviewRoutes(editing::masking, reviews).routes())
            .flatMap(List::stream)
            .toList();
    return new Dispatcher(kit, setup, routes, queue, new Metrics(queue, reviews));
  }

  private ServerConnector connector(Serving.Setup setup) {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    ServerConnector connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(setup.address.getHostAddress());
    connector.setPort(setup.port);
    // With the system's backlog of 50, a burst of clients would wait unanswered for their 429s.
    connector.setAcceptQueueSize(1024);
    return connector;
  }

  /** Returns the page's address, against which every other path resolves. */
  public URI address() {
    return address;
  }

  /**
   * Takes no more requests, answers those that wait or run, and forgets every review.
   *
   * @throws DuctusException if some were still running after ten minutes, and so were stopped
   */
  @Override
  public void close() {
    try (queue;
        reviews) {
      jetty.stop();
    } catch (Exception e) {
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw new DuctusException("The server stopped before it had answered every request", e);
    }
  }
}
