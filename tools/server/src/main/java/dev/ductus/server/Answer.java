package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import dev.ductus.jobs.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;

/** A whole response. */
@SuppressWarnings("ArrayRecordComponent") // Answers are written, and never compared.
record Answer(int status, String type, byte[] body, Map<String, String> headers) {
  static final String JSON = "application/json";
  static final String JSON_LINES = "application/x-ndjson";
  static final String FILE = "application/octet-stream";

  private static final Escaper IN_HEADER = new PercentEscaper(" .:;'()_-", false);
  private static final int LONGEST_WARNINGS = 3000;

  static Answer of(String type, byte[] body) {
    return new Answer(HttpStatus.OK_200, type, body, Map.of());
  }

  static Answer of(Report report) {
    return json(report.toJson());
  }

  static Answer json(String json) {
    return of(JSON, (json + "\n").getBytes(UTF_8));
  }

  /** Returns a line for each report that the job passes on. */
  static Answer lines(Consumer<Consumer<Report>> job) {
    StringBuilder lines = new StringBuilder();
    job.accept(report -> lines.append(report.toJson()).append('\n'));
    return of(JSON_LINES, lines.toString().getBytes(UTF_8));
  }

  static Answer resource(String name, String type) {
    try (InputStream in = Answer.class.getResourceAsStream(name)) {
      return of(type, Objects.requireNonNull(in, name).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Answer withStatus(int other) {
    return new Answer(other, type, body, headers);
  }

  /** Adds the first few warnings as a header. It is percent-encoded, as they hold files' names. */
  Answer withWarnings(List<String> warnings) {
    if (warnings.isEmpty()) {
      return this;
    }
    StringJoiner shown = new StringJoiner(", ");
    int left = warnings.size();
    for (String warning : warnings) {
      String escaped = IN_HEADER.escape(warning);
      if (shown.length() + escaped.length() < LONGEST_WARNINGS) {
        shown.add(escaped);
        left--;
      }
    }
    return withHeader(
        "Ductus-Warnings", (left == 0 ? shown : shown.add("and " + left + " more")).toString());
  }

  Answer withHeader(String name, String value) {
    Map<String, String> all = new HashMap<>(headers);
    all.put(name, value);
    return new Answer(status, type, body, all);
  }
}
