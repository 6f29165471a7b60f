package dev.ductus.neural.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.Progress;
import dev.ductus.UnavailableException;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Hugging Face hub or a mirror of it. This is the only class that opens a socket. */
final class HubClient {
  private static final int ATTEMPTS = 4;
  private static final int MAX_REDIRECTS = 8;
  private static final int RANGE_NOT_SATISFIABLE = 416;
  private static final Pattern RANGE = Pattern.compile("bytes (\\d{1,18})-.*");

  private final String endpoint;
  private final @Nullable String token;
  private final Progress progress;

  HubClient(String endpoint, @Nullable String token, Progress progress) {
    this.endpoint = endpoint.replaceAll("/+$", "");
    this.token = token;
    this.progress = progress;
  }

  /** Returns the latest revision and its files, unless this is a mirror without the hub's API. */
  Optional<ModelManifest> describe(String model) {
    try {
      HttpURLConnection connection = get("/api/models/" + model + "?blobs=true", 0);
      try (InputStream in = connection.getInputStream()) {
        JsonNode json = StoreFiles.JSON.readTree(in);
        Map<String, String> files = new LinkedHashMap<>();
        for (JsonNode file : json.path("siblings")) {
          files.put(file.path("rfilename").asText(), file.path("lfs").path("sha256").asText());
        }
        String revision = json.path("sha").asText();
        return revision.matches("[0-9a-f]{40}") && !files.isEmpty()
            ? Optional.of(new ModelManifest(revision, files))
            : Optional.empty();
      }
    } catch (IOException e) {
      // If the hub is out of reach, the first download says so.
      return Optional.empty();
    }
  }

  /**
   * Completes {@code target}, keeping the bytes that it already has.
   *
   * @return false if the hub does not serve the file
   * @throws UncheckedIOException if the disk fails
   */
  boolean download(String model, String revision, String file, Path target) {
    String path = "/%s/resolve/%s/%s".formatted(model, revision, file);
    String task = "Downloading " + model.substring(model.indexOf('/') + 1) + "/" + file;
    for (int attempt = 1; ; attempt++) {
      Cancellation.check();
      try {
        return transfer(path, target, task);
      } catch (IOException e) {
        if (attempt == ATTEMPTS || e instanceof UnknownHostException) {
          String cause = e instanceof UnknownHostException ? "unknown host" : StoreFiles.cause(e);
          throw new UnavailableException(
              "%s: %s could not be downloaded from %s: %s. 'ductus models fetch %s' resumes it"
                  .formatted(model, file, URI.create(endpoint).getHost(), cause, model),
              e);
        }
        StoreFiles.pause(100L << attempt);
      }
    }
  }

  private boolean transfer(String path, Path target, String task) throws IOException {
    HttpURLConnection connection = get(path, Files.exists(target) ? Files.size(target) : 0);
    int status = connection.getResponseCode();
    if (status != HttpURLConnection.HTTP_OK && status != HttpURLConnection.HTTP_PARTIAL) {
      connection.disconnect();
      // The hub answers 401 for a repository that does not exist, and mirrors answer 403.
      if (status == 401 || status == 403 || status == 404) {
        return false;
      }
      if (status == RANGE_NOT_SATISFIABLE) {
        Files.deleteIfExists(target);
      }
      throw new IOException("HTTP status " + status);
    }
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
    return true;
  }

  /** Follows redirects by hand, so that the token goes to the endpoint and nowhere else. */
  private HttpURLConnection get(String path, long from) throws IOException {
    URI home = URI.create(endpoint);
    URI uri = URI.create(endpoint + path);
    for (int hop = 0; hop < MAX_REDIRECTS; hop++) {
      if (!"https".equals(uri.getScheme()) && !Objects.equals(home.getScheme(), uri.getScheme())) {
        throw new IOException("it redirects to an insecure address");
      }
      HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
      connection.setInstanceFollowRedirects(false);
      connection.setConnectTimeout(15_000);
      connection.setReadTimeout(120_000);
      connection.setRequestProperty("User-Agent", "ductus");
      connection.setRequestProperty("Accept", "*/*");
      if (token != null && Objects.equals(uri.getAuthority(), home.getAuthority())) {
        connection.setRequestProperty("Authorization", "Bearer " + token);
      }
      if (from > 0) {
        connection.setRequestProperty("Range", "bytes=" + from + "-");
      }
      int status = connection.getResponseCode();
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
