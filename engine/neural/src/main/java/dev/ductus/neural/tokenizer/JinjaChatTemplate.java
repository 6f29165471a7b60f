package dev.ductus.neural.tokenizer;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import dev.ductus.models.tokens.ChatTemplate;
import dev.ductus.models.tokens.Message;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.tokenizer.JinjaValues.Absent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Lays out a chat by the model's own template, as Python's {@code apply_chat_template} does, with
 * thinking turned off. The template has no clock, so Llama 3.2's gives its fixed date.
 *
 * <p>The template never reads a message. It gets the white space at the message's ends, which it
 * may trim, around one character that stands in for the rest. Markers are found in what it writes,
 * and only then do the messages take their places.
 */
public final class JinjaChatTemplate implements ChatTemplate {
  /** Stands in for the first message. The planes from here on are for private use. */
  private static final int STAND_IN = 0xF0000;

  private final String model;
  private final SubwordTokenizer tokenizer;
  private final JinjaTemplate template;
  private final Map<String, Object> constants = new HashMap<>();
  private final List<Integer> ends;

  private JinjaChatTemplate(ModelFiles files, SubwordTokenizer tokenizer) {
    this.model = files.name();
    this.tokenizer = tokenizer;
    this.template = new JinjaTemplate(source(files));
    Map<String, String> roles = AddedTokens.roles(files);
    this.ends = ends(files, tokenizer, roles.getOrDefault("eos_token", ""));
    constants.putAll(roles);
    constants.put("add_generation_prompt", true);
    constants.put("enable_thinking", false);
    constants.put("tools", Absent.NONE);
    constants.put("documents", Absent.NONE);
  }

  /**
   * Reads {@code chat_template.jinja}, or else the template in {@code tokenizer_config.json}.
   *
   * @param tokenizer what {@link SubwordTokenizer#read} gave for the same files
   * @throws BadInputException if there is no template, or it cannot be rendered
   */
  public static ChatTemplate read(ModelFiles files, Tokenizer tokenizer) {
    checkArgument(tokenizer instanceof SubwordTokenizer, "The tokenizer must be the model's own");
    try {
      ChatTemplate template = new JinjaChatTemplate(files, (SubwordTokenizer) tokenizer);
      var unused = template.prompt(List.of(Message.user("Hello")));
      return template;
    } catch (UnsupportedOperationException e) {
      throw refusal(files.name(), e);
    }
  }

  private static String source(ModelFiles files) {
    JsonNode given = files.json("tokenizer_config.json").path("chat_template");
    String source = given.isTextual() ? given.asText() : "";
    for (JsonNode named : given) {
      if (named.path("name").asText().equals("default")) {
        source = named.path("template").asText();
      }
    }
    source = files.find("chat_template.jinja").map(VocabularyFiles::text).orElse(source);
    if (source.isBlank()) {
      throw new BadInputException(
          files + ": has no chat template. Choose a model that was tuned to follow instructions");
    }
    return source;
  }

  private static List<Integer> ends(ModelFiles files, SubwordTokenizer tokenizer, String eos) {
    Set<Integer> ends = new LinkedHashSet<>();
    tokenizer.id(eos).ifPresent(ends::add);
    for (String file : List.of("generation_config.json", "config.json")) {
      JsonNode given = files.json(file).path("eos_token_id");
      for (JsonNode id : given.isArray() ? given : List.of(given)) {
        if (id.isInt() && id.asInt() >= 0 && id.asInt() < tokenizer.size()) {
          ends.add(id.asInt());
        }
      }
    }
    if (ends.isEmpty()) {
      throw new BadInputException(files + ": names no token that ends a reply");
    }
    return List.copyOf(ends);
  }

  @Override
  public int[] prompt(List<Message> messages) {
    checkArgument(!messages.isEmpty(), "A chat needs a message");
    List<String> hidden = new ArrayList<>();
    List<Map<String, String>> turns = new ArrayList<>();
    for (Message message : messages) {
      String role = message.role().name().toLowerCase(Locale.ROOT);
      turns.add(Map.of("role", role, "content", hide(message.text(), hidden)));
    }
    Map<String, Object> variables = new HashMap<>(constants);
    variables.put("messages", turns);
    try {
      String layout = template.render(variables);
      if (layout.codePoints().filter(c -> hides(c, hidden)).distinct().count() < hidden.size()) {
        throw new UnsupportedOperationException("no place for one of the messages");
      }
      return tokenizer.encodeMarked(layout, part -> reveal(part, hidden));
    } catch (UnsupportedOperationException e) {
      throw refusal(model, e);
    }
  }

  private static String hide(String text, List<String> hidden) {
    int from = JinjaValues.SPACE.negate().indexIn(text);
    if (from < 0) {
      return text;
    }
    int to = JinjaValues.SPACE.negate().lastIndexIn(text) + 1;
    String standIn = Character.toString(STAND_IN + hidden.size());
    hidden.add(text.substring(from, to));
    return text.substring(0, from) + standIn + text.substring(to);
  }

  private static boolean hides(int point, List<String> hidden) {
    return point >= STAND_IN && point < STAND_IN + hidden.size();
  }

  private static String reveal(String part, List<String> hidden) {
    StringBuilder text = new StringBuilder();
    part.codePoints()
        .forEach(
            c -> text.append(hides(c, hidden) ? hidden.get(c - STAND_IN) : Character.toString(c)));
    return text.toString();
  }

  private static BadInputException refusal(String model, UnsupportedOperationException cause) {
    return new BadInputException(
        "%s: its chat template cannot be used, since it has %s"
            .formatted(model, cause.getMessage()),
        cause);
  }

  @Override
  public List<Integer> ends() {
    return ends;
  }
}
