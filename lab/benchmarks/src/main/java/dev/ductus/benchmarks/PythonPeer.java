package dev.ductus.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.Map;
import java.util.Objects;

/**
 * A Python script from this package's resources that answers one JSON line with another. It stays
 * alive between requests, so that contestants can take turns and meet the same load.
 */
final class PythonPeer implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process process;
  private final Writer requests;
  private final BufferedReader answers;

  PythonPeer(String python, String script, int threads) throws IOException {
    String source;
    try (InputStream in = Objects.requireNonNull(PythonPeer.class.getResourceAsStream(script))) {
      source = new String(in.readAllBytes(), UTF_8);
    }
    ProcessBuilder builder =
        new ProcessBuilder(python, "-X", "utf8", "-c", source)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    Map<String, String> environment = builder.environment();
    // The launcher sets this for libtorch's sake, but a peer runs as its own users would run it.
    environment.remove("OMP_WAIT_POLICY");
    environment.put("OMP_NUM_THREADS", String.valueOf(threads));
    environment.put("RAYON_NUM_THREADS", String.valueOf(threads));
    environment.put("ORT_DISABLE_TELEMETRY", "1");
    environment.put("HF_HUB_DISABLE_TELEMETRY", "1");
    environment.put("HF_HUB_DISABLE_PROGRESS_BARS", "1");
    environment.put("TRANSFORMERS_VERBOSITY", "error");
    process = builder.start();
    requests = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
  }

  JsonNode ask(Map<String, ?> request) throws IOException {
    requests.write(JSON.writeValueAsString(request) + "\n");
    requests.flush();
    String answer = answers.readLine();
    if (answer == null) {
      throw new IOException("The Python peer stopped; its error is above");
    }
    return JSON.readTree(answer);
  }

  @Override
  public void close() throws IOException {
    // The script ends with its input, and so tidies up.
    requests.close();
  }
}
