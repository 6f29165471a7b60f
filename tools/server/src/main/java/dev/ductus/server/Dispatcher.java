package dev.ductus.server;

import com.google.common.collect.Maps;
import dev.ductus.Toolkit;
import dev.ductus.jobs.OperatorCatalog;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Takes each request past the gate to its route, and waits with its client for the answer. */
final class Dispatcher extends Handler.Abstract {
  private static final int GLANCE_MILLIS = 200;
  private static final int LARGEST_IMMEDIATE = 1024;
  private static final String SCRIPT = "text/javascript;charset=utf-8";

  private final Toolkit kit;
  private final Serving.Setup setup;
  private final Gatekeeper gate;
  private final Map<String, Route> routes;
  private final Map<String, Answer> open;
  private final Map<String, Supplier<Answer>> guarded;
  private final WorkQueue queue;
  private final Metrics metrics;

  Dispatcher(Toolkit kit, Serving.Setup setup, List<Route> all, WorkQueue queue, Metrics metrics) {
    this.kit = kit;
    this.setup = setup;
    this.queue = queue;
    this.metrics = metrics;
    gate = new Gatekeeper(setup.names, setup.token);
    routes = Maps.uniqueIndex(all, Route::path);
    open =
        Map.of(
            "/", Answer.resource("page.html", "text/html;charset=utf-8"),
            "/page.css", Answer.resource("page.css", "text/css;charset=utf-8"),
            "/page.js", Answer.resource("page.js", SCRIPT),
            "/review.js", Answer.resource("review.js", SCRIPT),
            "/report.js", Answer.resource("report.js", SCRIPT),
            "/marks.js", Answer.resource("marks.js", SCRIPT),
            "/common.js", Answer.resource("common.js", SCRIPT),
            "/health", Answer.json("{\"status\":\"ok\"}"),
            "/openapi.json", Answer.json(OpenApi.describe(all)));
    guarded =
        Map.of(
            "/metrics", metrics::answer, "/v1/operators", () -> Answer.of(OperatorCatalog.of(kit)));
  }

  /** Answers what never reaches a route, such as bad HTTP. Jetty's own page would quote it. */
  static boolean answerForJetty(Request request, Response response, Callback done) {
    int status = response.getStatus();
    new Exchange(request, response, done)
        .send(new Refusal(status, HttpStatus.getMessage(status)).answer());
    return true;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) {
    long start = System.nanoTime();
    String path = String.valueOf(request.getHttpURI().getPath());
    Exchange exchange = new Exchange(request, response, done);
    Answer answer;
    try {
      answer = answer(path, request, exchange);
    } catch (IOException e) {
      answer = new Refusal(Refusal.CLIENT_LEFT, "The client left").answer();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      answer = new Refusal(HttpStatus.SERVICE_UNAVAILABLE_503, "The server stopped").answer();
    } catch (ExecutionException e) {
      answer = Refusal.of(Objects.requireNonNullElse(e.getCause(), e)).answer();
    } catch (RuntimeException | OutOfMemoryError e) {
      answer = Refusal.of(e).answer();
    }
    metrics.count(routes.containsKey(path) ? path : "other", answer.status(), start);
    exchange.send(answer);
    return true;
  }

  private Answer answer(String path, Request request, Exchange exchange)
      throws IOException, InterruptedException, ExecutionException {
    gate.checkSite(request);
    Answer fixed = open.get(path);
    if (fixed != null) {
      allow(request, "GET", "HEAD");
      return fixed;
    }
    gate.checkToken(request);
    Supplier<Answer> listing = guarded.get(path);
    if (listing != null) {
      allow(request, "GET", "HEAD", "POST");
      return listing.get();
    }
    Route route = routes.get(path);
    if (route == null) {
      throw new Refusal(HttpStatus.NOT_FOUND_404, "No such path; /openapi.json lists them");
    }
    allow(request, "POST");
    String type = Objects.toString(request.getHeaders().get(HttpHeader.CONTENT_TYPE), "");
    if (route.manner() == Route.Manner.IMMEDIATE) {
      return new Call(kit, setup, route, type, exchange.body(LARGEST_IMMEDIATE, free -> {})).run();
    }
    try (WorkQueue.Place place = queue.admit()) {
      byte[] body = exchange.body(setup.largestBody, place::hold);
      Call call = new Call(kit, setup, route, type, body);
      return await(
          place.submit(call), exchange, route.manner() == Route.Manner.FOLLOWED, call.progress);
    }
  }

  private static void allow(Request request, String... methods) {
    if (!List.of(methods).contains(request.getMethod())) {
      throw new Refusal(
          HttpStatus.METHOD_NOT_ALLOWED_405,
          "Use " + methods[0],
          Map.of("Allow", String.join(", ", methods)));
    }
  }

  private static Answer await(
      Future<Answer> work, Exchange exchange, boolean followed, TaskProgress progress)
      throws IOException, InterruptedException, ExecutionException {
    String told = "";
    while (true) {
      try {
        return work.get(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        exchange.checkClient();
        String now = followed ? progress.toJson() : told;
        if (!now.equals(told)) {
          exchange.sendLine(now);
          told = now;
        }
      }
    }
  }
}
