package dev.ductus.neural.endpoint;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.ductus.BadInputException;
import dev.ductus.Progress;
import dev.ductus.UnavailableException;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.tokens.Message;
import dev.ductus.neural.endpoint.LoopbackConnection.Answer;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * A chat model behind an OpenAI-style endpoint on this machine, such as llama.cpp's server.
 *
 * <pre>{@code
 * LanguageModel chat = LoopbackChatClient.of("http://127.0.0.1:8080/v1", null);
 * }</pre>
 *
 * <p>A bias needs the ids of tokens, so it applies only where the server has llama.cpp's {@code
 * /tokenize}. Whether a seed settles a draft is up to the server.
 */
public final class LoopbackChatClient implements LanguageModel {
  /** As many as llama.cpp's server has slots by default. */
  private static final int AT_ONCE = 4;

  private final LoopbackConnection server;

  private LoopbackChatClient(LoopbackConnection server) {
    this.server = server;
  }

  /**
   * Returns a client, which does not connect until it is asked to write.
   *
   * @param url the server's address, with or without {@code /v1}
   * @param model the model's name, for a server that has several
   * @throws BadInputException unless the host is {@code localhost} or a literal loopback address
   */
  public static LoopbackChatClient of(String url, @Nullable String model) {
    return new LoopbackChatClient(new LoopbackConnection(url, model));
  }

  @Override
  public List<List<Reply>> generate(List<Prompt> prompts, Progress progress) {
    Cancellation.check();
    long total = prompts.stream().mapToLong(prompt -> prompt.drafts().size()).sum();
    Optional<ServerVocabulary> vocabulary =
        total == 0 ? Optional.empty() : ServerVocabulary.of(server);
    ExecutorService pool =
        Executors.newFixedThreadPool(
            AT_ONCE,
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ductus-chat-%d").build());
    try {
      List<List<Future<Reply>>> pending = new ArrayList<>();
      for (Prompt prompt : prompts) {
        pending.add(
            prompt.drafts().stream()
                .map(draft -> pool.submit(() -> write(prompt, draft, vocabulary)))
                .toList());
      }
      List<List<Reply>> replies = new ArrayList<>();
      long done = 0;
      for (List<Future<Reply>> drafts : pending) {
        List<Reply> written = new ArrayList<>();
        for (Future<Reply> draft : drafts) {
          written.add(await(draft));
          progress.update("Writing", ++done, total);
        }
        replies.add(List.copyOf(written));
      }
      return List.copyOf(replies);
    } finally {
      // An interrupt closes a request's connection, which tells the server to stop.
      pool.shutdownNow();
    }
  }

  private static Reply await(Future<Reply> draft) {
    Cancellation.check();
    try {
      return draft.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The thread was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() != null) {
        Throwables.throwIfUnchecked(e.getCause());
      }
      throw new IllegalStateException(e);
    }
  }

  private Reply write(Prompt prompt, Sampling draft, Optional<ServerVocabulary> vocabulary) {
    ObjectNode request =
        server
            .request()
            .put("max_tokens", prompt.maxTokens())
            .put("temperature", draft.temperature())
            .put("min_p", draft.minShare())
            .put("top_p", 1)
            // Servers keep 32 bits, and take all ones for "any seed".
            .put("seed", Long.hashCode(draft.seed()) & Integer.MAX_VALUE);
    ArrayNode messages = request.putArray("messages");
    for (Message message : prompt.messages()) {
      String text = ChatMarkers.escape(message.text());
      if (vocabulary.isPresent() && vocabulary.get().findsMarkerIn(text)) {
        throw new BadInputException(
            "A message spells one of the model's markers, which the server would not read as text");
      }
      messages
          .addObject()
          .put("role", message.role().name().toLowerCase(Locale.ROOT))
          .put("content", text);
    }
    vocabulary.ifPresent(known -> addLlamaCppFields(request, draft, known));
    return read(server.post("/v1/chat/completions", request));
  }

  private static void addLlamaCppFields(
      ObjectNode request, Sampling draft, ServerVocabulary known) {
    request.put("top_k", 0);
    // Thoughts would use up the reply's tokens.
    request.putObject("chat_template_kwargs").put("enable_thinking", false);
    ObjectNode bias = request.putObject("logit_bias");
    draft
        .bias()
        .forEach(
            (token, amount) ->
                known
                    .id(token)
                    // JSON has no infinity, and 100 is the protocol's bound.
                    .ifPresent(
                        id -> bias.put(id.toString(), Math.max(-100, Math.min(100, amount)))));
  }

  private Reply read(Answer answer) {
    JsonNode error = answer.body().path("error");
    if (error.path("type").asText().equals("exceed_context_size_error")
        || error.path("code").asText().equals("context_length_exceeded")) {
      throw new BadInputException("A prompt is longer than the server's model can read");
    }
    JsonNode choice = answer.body().path("choices").path(0);
    JsonNode content = choice.path("message").path("content");
    if (answer.status() != 200 || !(content.isTextual() || content.isNull())) {
      throw server.failure(answer);
    }
    return new Reply(
        ChatMarkers.unescape(content.asText("")),
        choice.path("finish_reason").asText().equals("stop"),
        answer.body().path("usage").path("completion_tokens").asInt());
  }

  @Override
  public List<float[]> score(List<List<Message>> chats) {
    throw new UnavailableException("A model behind an endpoint can write, but cannot score a text");
  }
}
