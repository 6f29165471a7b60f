package dev.ductus.neural.store;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The environment's variables, read as Python's huggingface_hub reads them. */
final class HubEnvironment {
  private static final Pattern ENDPOINT =
      Pattern.compile("https?://[\\w.:@\\[\\]-]+(/[\\w./~%-]*)?");
  private static final Pattern EXPANSION =
      Pattern.compile("^~(?=$|[/\\\\])|\\$(\\w+)|\\$\\{(\\w+)}");

  private final Map<String, String> variables;

  HubEnvironment(Map<String, String> variables) {
    this.variables = variables;
  }

  Path home() {
    Path caches = path("XDG_CACHE_HOME").orElse(Path.of(System.getProperty("user.home"), ".cache"));
    return path("HF_HOME").orElse(caches.resolve("huggingface"));
  }

  Path cache() {
    return path("HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE").orElse(home().resolve("hub"));
  }

  boolean offline() {
    return isOn("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE");
  }

  String endpoint() {
    String endpoint = first("HF_ENDPOINT").orElse("https://huggingface.co");
    if (!ENDPOINT.matcher(endpoint).matches()) {
      throw new BadInputException("HF_ENDPOINT is not an http or https address");
    }
    return endpoint.replaceAll("/+$", "");
  }

  Optional<String> token() {
    return isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN")
        ? Optional.empty()
        : first("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN")
            .or(this::savedToken)
            .map(CharMatcher.whitespace()::removeFrom)
            .filter(token -> !token.isEmpty());
  }

  private Optional<String> savedToken() {
    try {
      return Optional.of(Files.readString(path("HF_TOKEN_PATH").orElse(home().resolve("token"))));
    } catch (IOException absentOrAnotherUsers) {
      return Optional.empty();
    }
  }

  /** Returns the proxy for an address, unless the JVM's own settings are to decide. */
  Optional<URI> proxy(URI target) {
    String scheme = target.getScheme();
    if (System.getProperty(scheme + ".proxyHost") != null || isExempt(target)) {
      return Optional.empty();
    }
    String name = scheme.toUpperCase(Locale.ROOT) + "_PROXY";
    return first(scheme + "_proxy", name, "all_proxy", "ALL_PROXY").map(p -> parseProxy(name, p));
  }

  private boolean isExempt(URI target) {
    String host = "." + String.valueOf(target.getHost()).toLowerCase(Locale.ROOT);
    return Splitter.on(',')
        .trimResults(CharMatcher.anyOf(". "))
        .omitEmptyStrings()
        .splitToStream(first("no_proxy", "NO_PROXY").orElse("").toLowerCase(Locale.ROOT))
        .anyMatch(
            entry ->
                entry.equals("*")
                    || host.endsWith("." + entry)
                    || (host + ":" + target.getPort()).endsWith("." + entry));
  }

  /** The error leaves out the value, which may hold a password. */
  private static URI parseProxy(String name, String value) {
    BadInputException refusal =
        new BadInputException(name + " or ALL_PROXY is not of the form http://host:port");
    try {
      URI proxy = new URI(value.contains("://") ? value : "http://" + value);
      if (!"http".equals(proxy.getScheme())
          || proxy.getHost() == null
          || proxy.getPort() > 65_535) {
        throw refusal;
      }
      return proxy;
    } catch (URISyntaxException e) {
      throw refusal;
    }
  }

  private Optional<String> first(String... names) {
    return Stream.of(names)
        .map(name -> variables.getOrDefault(name, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  private boolean isOn(String... names) {
    return Set.of("1", "true", "yes", "on")
        .contains(first(names).orElse("").toLowerCase(Locale.ROOT));
  }

  private Optional<Path> path(String... names) {
    return first(names).map(value -> Path.of(expand(value)));
  }

  private String expand(String path) {
    return EXPANSION
        .matcher(path)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group().equals("~")
                        ? System.getProperty("user.home")
                        : first(Objects.requireNonNullElse(found.group(1), found.group(2)))
                            .orElse(found.group())));
  }
}
