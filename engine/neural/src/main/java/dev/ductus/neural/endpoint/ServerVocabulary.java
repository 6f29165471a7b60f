package dev.ductus.neural.endpoint;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.ductus.neural.endpoint.LoopbackConnection.Answer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The tokenizer that llama.cpp's server offers. It holds users' words, so it lives for one call.
 */
final class ServerVocabulary {
  private final LoopbackConnection server;
  private final Map<String, Optional<Integer>> ids = new ConcurrentHashMap<>();

  private ServerVocabulary(LoopbackConnection server) {
    this.server = server;
  }

  /** Returns the server's tokenizer, if it offers one. */
  static Optional<ServerVocabulary> of(LoopbackConnection server) {
    ServerVocabulary vocabulary = new ServerVocabulary(server);
    Answer answer = vocabulary.ask("a", false);
    if (answer.status() == 429 || answer.status() == 503) {
      throw server.failure(answer);
    }
    return Optional.of(vocabulary).filter(v -> answer.body().path("tokens").path(0).has("id"));
  }

  /** Returns the id of the token that spells exactly this text. */
  Optional<Integer> id(String token) {
    return ids.computeIfAbsent(token, this::lookUp);
  }

  /** A SentencePiece vocabulary puts a space in front, so the token may be the second. */
  private Optional<Integer> lookUp(String token) {
    return Streams.stream(tokens(token, false))
        .filter(piece -> token.equals(piece.path("piece").textValue()))
        .map(piece -> piece.path("id").asInt())
        .findFirst();
  }

  boolean findsMarkerIn(String text) {
    return !tokens(text, true).equals(tokens(text, false));
  }

  private JsonNode tokens(String text, boolean markers) {
    Answer answer = ask(text, markers);
    if (!answer.body().path("tokens").isArray()) {
      throw server.failure(answer);
    }
    return answer.body().path("tokens");
  }

  private Answer ask(String text, boolean markers) {
    return server.post(
        "/tokenize",
        server
            .request()
            .put("content", text)
            .put("parse_special", markers)
            .put("with_pieces", true));
  }
}
