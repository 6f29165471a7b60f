package dev.ductus.neural.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import dev.ductus.BadInputException;
import dev.ductus.DuctusException;
import dev.ductus.Progress;
import dev.ductus.UnavailableException;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Hugging Face hub or a mirror of it. One thread uses it, for one model. */
final class HubClient {
  private static final int ATTEMPTS = 4;
  private static final int LONGEST_WAIT_SECONDS = 600;
  private static final int MAX_REDIRECTS = 8;
  private static final int RANGE_NOT_SATISFIABLE = 416;
  private static final int TOO_MANY_REQUESTS = 429;
  private static final String REFUSED_TOKEN = "Invalid credentials in Authorization header";
  private static final Pattern RANGE = Pattern.compile("bytes (\\d{1,18})-.*");
  private static final Pattern SPENT_LIMIT =
      Pattern.compile("r\\s*=\\s*0\\s*;\\s*t\\s*=\\s*(\\d+)");

  private final HubEnvironment environment;
  private final String endpoint;
  private final Progress progress;
  private @Nullable String token;

  HubClient(HubEnvironment environment, Progress progress) {
    this.environment = environment;
    this.endpoint = environment.endpoint();
    this.token = environment.token().orElse(null);
    this.progress = progress;
  }

  /** Returns the latest revision and its files, unless this is a mirror without the hub's API. */
  Optional<ModelManifest> describe(String model) {
    return persist(model, "the list of files", () -> 0, () -> list(model));
  }

  private Optional<ModelManifest> list(String model) throws IOException {
    HttpURLConnection connection = get("/api/models/" + model + "?blobs=true", 0);
    if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
      // If the model is absent or closed, the first download says so.
      connection.disconnect();
      return Optional.empty();
    }
    String body;
    try (InputStream in = connection.getInputStream()) {
      body = new String(in.readAllBytes(), UTF_8);
    }
    if (!body.stripLeading().startsWith("{")) {
      return Optional.empty();
    }
    JsonNode json = StoreFiles.JSON.readTree(body);
    Map<String, String> files = new LinkedHashMap<>();
    for (JsonNode file : json.path("siblings")) {
      files.put(file.path("rfilename").asText(), file.path("lfs").path("sha256").asText());
    }
    String revision = json.path("sha").asText();
    return revision.matches("[0-9a-f]{40}") && !files.isEmpty()
        ? Optional.of(new ModelManifest(revision, files))
        : Optional.empty();
  }

  /**
   * Completes {@code target}, keeping the bytes that it already has.
   *
   * @return false if the hub says that there is no such file
   * @throws UncheckedIOException if the disk fails
   */
  boolean download(String model, String revision, String file, Path target) {
    String path = "/%s/resolve/%s/%s".formatted(model, revision, file);
    String task = "Downloading " + model.substring(model.indexOf('/') + 1) + "/" + file;
    LongSupplier size = target.toFile()::length;
    return persist(
        model,
        file,
        size,
        () -> {
          HttpURLConnection connection = get(path, size.getAsLong());
          int status = connection.getResponseCode();
          if (status == HttpURLConnection.HTTP_OK || status == HttpURLConnection.HTTP_PARTIAL) {
            transfer(connection, target, task);
            return true;
          }
          String code = String.valueOf(connection.getHeaderField("X-Error-Code"));
          connection.disconnect();
          if (status == HttpURLConnection.HTTP_NOT_FOUND || code.equals("EntryNotFound")) {
            return false;
          }
          if (status == RANGE_NOT_SATISFIABLE) {
            Files.deleteIfExists(target);
            throw new IOException("HTTP status " + status);
          }
          throw refusal(model, revision, file, status, code);
        });
  }

  private static DuctusException refusal(
      String model, String revision, String file, int status, String code) {
    if (code.equals("GatedRepo")) {
      return new UnavailableException(
          model + ": is gated. Accept its terms on the hub, and set HF_TOKEN to a token of yours");
    }
    // The hub hides whether a repository is absent or private behind a 401, and mirrors a 403.
    if ((status == 401 || status == 403) && revision.equals("main") && file.equals("config.json")) {
      return new BadInputException(
          model + ": there is no such model, or it is private and needs a valid HF_TOKEN");
    }
    return new UnavailableException(
        "%s: the hub refused %s with HTTP status %s".formatted(model, file, status));
  }

  /** Tries again until several attempts in a row have not added to what has {@code arrived}. */
  private <T> T persist(String model, String what, LongSupplier arrived, StoreFiles.Work<T> work) {
    long most = arrived.getAsLong();
    int failures = 0;
    while (true) {
      Cancellation.check();
      try {
        return work.run();
      } catch (IOException e) {
        failures = arrived.getAsLong() > most ? 0 : failures + 1;
        most = Math.max(most, arrived.getAsLong());
        int seconds = e instanceof BusyException busy ? busy.seconds : 0;
        boolean unknown = e instanceof UnknownHostException;
        if (failures == ATTEMPTS || unknown || seconds > LONGEST_WAIT_SECONDS) {
          String cause = unknown ? "unknown host" : StoreFiles.cause(e);
          throw new UnavailableException(
              "%s: %s could not be downloaded from %s: %s. 'ductus models fetch %s' resumes it"
                  .formatted(model, what, URI.create(endpoint).getHost(), cause, model),
              e);
        }
        for (int waited = 1; waited <= seconds; waited++) {
          StoreFiles.pause(1000);
          progress.update("Waiting as the hub asks", waited, seconds);
        }
        StoreFiles.pause(100L << failures);
      }
    }
  }

  private void transfer(HttpURLConnection connection, Path target, String task) throws IOException {
    Matcher range = RANGE.matcher(String.valueOf(connection.getHeaderField("Content-Range")));
    long done = range.matches() ? Long.parseLong(range.group(1)) : 0;
    long length = connection.getContentLengthLong();
    long total = length < 0 ? -1 : done + length;
    try (InputStream in = connection.getInputStream();
        Sink out = new Sink(target, done)) {
      byte[] buffer = new byte[1 << 16];
      for (int n = in.read(buffer); n >= 0; n = in.read(buffer)) {
        Cancellation.check();
        out.write(ByteBuffer.wrap(buffer, 0, n));
        done += n;
        if (done != total) {
          progress.update(task, done, total);
        }
      }
    }
    if (done < total) {
      throw new IOException("the download was truncated at %d of %d bytes".formatted(done, total));
    }
    progress.update(task, done, done);
  }

  /** Follows redirects by hand, so that the token goes to the endpoint and nowhere else. */
  private HttpURLConnection get(String path, long from) throws IOException {
    URI home = URI.create(endpoint);
    URI uri = URI.create(endpoint + path);
    for (int hop = 0; hop < MAX_REDIRECTS; hop++) {
      if (!"https".equals(uri.getScheme()) && !Objects.equals(home.getScheme(), uri.getScheme())) {
        throw new IOException("it redirects to an insecure address");
      }
      HttpURLConnection connection = open(uri);
      connection.setInstanceFollowRedirects(false);
      connection.setConnectTimeout(15_000);
      connection.setReadTimeout(120_000);
      connection.setRequestProperty("User-Agent", "ductus");
      connection.setRequestProperty("Accept", "*/*");
      boolean signed = token != null && Objects.equals(uri.getAuthority(), home.getAuthority());
      if (signed) {
        connection.setRequestProperty("Authorization", "Bearer " + token);
      }
      if (from > 0) {
        connection.setRequestProperty("Range", "bytes=" + from + "-");
      }
      int status = connection.getResponseCode();
      if (signed && REFUSED_TOKEN.equals(connection.getHeaderField("X-Error-Message"))) {
        // A login that has run out must not stand in the way of a public model.
        connection.disconnect();
        token = null;
        continue;
      }
      if (status == TOO_MANY_REQUESTS
          || status == HttpURLConnection.HTTP_CLIENT_TIMEOUT
          || (status >= 500 && status != HttpURLConnection.HTTP_NOT_IMPLEMENTED)) {
        int seconds = secondsToWait(connection);
        connection.disconnect();
        throw new BusyException(status, seconds);
      }
      String location = connection.getHeaderField("Location");
      if (status / 100 != 3 || location == null) {
        return connection;
      }
      connection.disconnect();
      try {
        uri = uri.resolve(location);
      } catch (IllegalArgumentException e) {
        throw new IOException("it redirects to a malformed address", e);
      }
    }
    throw new IOException("too many redirects");
  }

  private HttpURLConnection open(URI uri) throws IOException {
    URI proxy = environment.proxy(uri).orElse(null);
    if (proxy == null) {
      return (HttpURLConnection) uri.toURL().openConnection();
    }
    int port = proxy.getPort() < 0 ? 80 : proxy.getPort();
    Proxy route =
        new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.getHost(), port));
    HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection(route);
    List<String> login =
        Splitter.on(':').limit(2).splitToList(Strings.nullToEmpty(proxy.getUserInfo()));
    if (login.size() == 2) {
      connection.setAuthenticator(
          new Authenticator() {
            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
              return getRequestorType() == RequestorType.PROXY
                  ? new PasswordAuthentication(login.get(0), login.get(1).toCharArray())
                  : null;
            }
          });
    }
    return connection;
  }

  private static int secondsToWait(HttpURLConnection connection) {
    Matcher spent = SPENT_LIMIT.matcher(String.valueOf(connection.getHeaderField("RateLimit")));
    String seconds = spent.find() ? spent.group(1) : connection.getHeaderField("Retry-After");
    return Objects.requireNonNullElse(Ints.tryParse(Strings.nullToEmpty(seconds)), 0);
  }

  /** An answer that may be another if the question is put again. */
  private static final class BusyException extends IOException {
    private static final long serialVersionUID = 1;
    private final int seconds;

    BusyException(int status, int seconds) {
      super("HTTP status " + status + (seconds > 0 ? ", with a wait of " + seconds + " s" : ""));
      this.seconds = seconds;
    }
  }

  /** A file whose faults are unchecked, so that a full disk is not retried as the network is. */
  private static final class Sink implements AutoCloseable {
    private final FileChannel channel;

    Sink(Path file, long position) {
      try {
        channel = FileChannel.open(file, CREATE, WRITE);
        channel.truncate(position).position(position);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    void write(ByteBuffer bytes) {
      try {
        while (bytes.hasRemaining()) {
          channel.write(bytes);
        }
      } catch (IOException e) {
        Cancellation.check();
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() {
      try {
        channel.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
