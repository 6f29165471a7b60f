package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/**
 * Decides whom the server hears. Any site that the user visits can make their browser call a local
 * port: directly, which {@code Origin} shows, or by pointing its own name at this machine, which
 * {@code Host} shows.
 */
final class Gatekeeper {
  private static final Pattern AUTHORITY = Pattern.compile("(\\[.*]|[^:]+)(:\\d+|)");
  private static final Pattern SCHEME = Pattern.compile("^https?://");
  private static final String BEARER = "Bearer ";

  private final Set<String> names;
  private final @Nullable String token;

  Gatekeeper(Set<String> names, @Nullable String token) {
    this.names = names;
    this.token = token;
  }

  /** A tunnel or a container changes the port, so any will do if the two headers agree on it. */
  void checkSite(Request request) {
    String port = portIfOurs(request.getHeaders().get(HttpHeader.HOST), request);
    if (port == null) {
      throw new Refusal(HttpStatus.FORBIDDEN_403, "The server does not answer to that Host");
    }
    for (String origin : request.getHeaders().getValuesList(HttpHeader.ORIGIN)) {
      Matcher scheme = SCHEME.matcher(origin);
      if (!scheme.find() || !port.equals(portIfOurs(origin.substring(scheme.end()), request))) {
        throw new Refusal(HttpStatus.FORBIDDEN_403, "The server does not work for other sites");
      }
    }
  }

  private @Nullable String portIfOurs(@Nullable String authority, Request request) {
    Matcher parts = AUTHORITY.matcher(authority == null ? "" : authority.toLowerCase(Locale.ROOT));
    return parts.matches() && isOurs(parts.group(1), request) ? parts.group(2) : null;
  }

  private boolean isOurs(String host, Request request) {
    if (host.equals("localhost") || names.contains(host)) {
      return true;
    }
    if (!InetAddresses.isUriInetAddress(host)) {
      return false;
    }
    InetAddress address = InetAddresses.forUriString(host);
    return address.isLoopbackAddress()
        || (request.getConnectionMetaData().getLocalSocketAddress() instanceof InetSocketAddress own
            && address.equals(own.getAddress()));
  }

  void checkToken(Request request) {
    if (token == null) {
      return;
    }
    String header = String.valueOf(request.getHeaders().get(HttpHeader.AUTHORIZATION));
    if (!header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        || !MessageDigest.isEqual(
            header.substring(BEARER.length()).getBytes(UTF_8), token.getBytes(UTF_8))) {
      throw new Refusal(
          HttpStatus.UNAUTHORIZED_401,
          "Send the server's token, as 'Authorization: Bearer TOKEN'",
          Map.of("WWW-Authenticate", "Bearer"));
    }
  }
}
