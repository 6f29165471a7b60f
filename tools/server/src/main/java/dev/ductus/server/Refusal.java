package dev.ductus.server;

import com.google.common.base.Throwables;
import dev.ductus.BadInputException;
import dev.ductus.Deadline;
import dev.ductus.DuctusException;
import dev.ductus.UnavailableException;
import dev.ductus.documents.LimitException;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;
import org.slf4j.LoggerFactory;

/** Ends a request with an HTTP status, and a message that holds none of the user's text. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What nginx calls a request whose client left. Only the metrics show it. */
  static final int CLIENT_LEFT = 499;

  private final int status;
  private final Map<String, String> headers;

  Refusal(int status, String message) {
    this(status, message, Map.of());
  }

  Refusal(int status, String message, Map<String, String> headers) {
    super(message, null, false, false);
    this.status = status;
    this.headers = headers;
  }

  static Refusal busy(String message, long seconds) {
    return new Refusal(
        HttpStatus.TOO_MANY_REQUESTS_429, message, Map.of("Retry-After", Long.toString(seconds)));
  }

  /** Words any failure. Only Ductus's own messages are known not to quote a text. */
  static Refusal of(Throwable error) {
    if (error instanceof Refusal refusal) {
      return refusal;
    } else if (error instanceof DuctusException || error instanceof Deadline.ExceededException) {
      return new Refusal(statusOf(error), String.valueOf(error.getMessage()));
    } else if (error instanceof OutOfMemoryError) {
      return new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE_503, "The server has too little memory for this request");
    }
    Throwable cause = Throwables.getRootCause(error);
    Throwable trace = new Throwable(cause.getClass().getName());
    trace.setStackTrace(cause.getStackTrace());
    LoggerFactory.getLogger(Server.class).error("A request failed", trace);
    return new Refusal(
        HttpStatus.INTERNAL_SERVER_ERROR_500, "The server failed, and its log says where");
  }

  private static int statusOf(Throwable error) {
    if (error instanceof LimitException) {
      return HttpStatus.PAYLOAD_TOO_LARGE_413;
    } else if (error instanceof BadInputException) {
      return HttpStatus.BAD_REQUEST_400;
    } else if (error instanceof UnavailableException) {
      return HttpStatus.SERVICE_UNAVAILABLE_503;
    }
    return error instanceof DuctusException
        ? HttpStatus.INTERNAL_SERVER_ERROR_500
        : HttpStatus.GATEWAY_TIMEOUT_504;
  }

  Answer answer() {
    Answer answer =
        Answer.json(Json.object().put("error", getMessage()).put("status", status).toString());
    return new Answer(status, answer.type(), answer.body(), headers);
  }
}
