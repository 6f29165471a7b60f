package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.models.tokens.Tokens;
import dev.ductus.neural.store.ModelFiles;
import dev.ductus.neural.tokenizer.AddedTokens.Added;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Gives the ids that Python's {@code tokenizers} gives, but for what {@link Tokenizer} says. */
public final class SubwordTokenizer implements Tokenizer {
  private final Map<String, Integer> vocabulary = new HashMap<>();
  private final String[] pieces;
  private final UnaryOperator<AlignedText> normalizer;
  private final AddedWords rawWords = new AddedWords();
  private final AddedWords normalizedWords = new AddedWords();
  private final AddedWords templateWords = new AddedWords();
  private final AddedWords blankWords = new AddedWords();
  private final Set<String> markers;
  private final SubwordModel subwords;
  private final MarkerTemplate single;
  private final MarkerTemplate pair;
  private final OptionalInt mask;

  private SubwordTokenizer(ModelFiles files, JsonNode json, JsonNode config) {
    JsonNode model = json.path("model");
    model.path("vocab").properties().forEach(e -> vocabulary.put(e.getKey(), e.getValue().asInt()));
    for (int id = 0; model.path("vocab").has(id); id++) {
      vocabulary.put(model.path("vocab").path(id).path(0).asText(), id);
    }
    Collection<Added> additions = AddedTokens.read(files, json, vocabulary);
    markers =
        additions.stream().filter(Added::special).map(Added::content).collect(Collectors.toSet());
    subwords = subwords(json, config, vocabulary, markers);
    normalizer = Normalizers.read(json.path("normalizer"), config);
    single = MarkerTemplate.read(json.path("post_processor"), false);
    pair = MarkerTemplate.read(json.path("post_processor"), true);

    Map<String, Integer> all = new HashMap<>(vocabulary);
    for (Added added : additions) {
      all.put(added.content(), added.id());
      AlignedText content = AlignedText.of(added.content());
      (added.content().isBlank() ? blankWords : templateWords).add(added, content);
      if (added.special()) {
        continue;
      }
      if (added.options().path("normalized").asBoolean(true)) {
        normalizedWords.add(added, normalizer.apply(content));
      } else {
        rawWords.add(added, content);
      }
    }
    if (all.values().stream().anyMatch(id -> id < 0 || id > 2 * all.size() + 100_000)) {
      throw new UnsupportedOperationException("ids far outside its vocabulary");
    }
    pieces = new String[all.values().stream().mapToInt(id -> id + 1).max().orElse(0)];
    all.forEach((piece, id) -> pieces[id] = piece);
    String usual = all.containsKey("<mask>") ? "<mask>" : "[MASK]";
    Integer maskId = all.get(VocabularyFiles.name(config, "mask_token", usual));
    mask = maskId == null ? OptionalInt.empty() : OptionalInt.of(maskId);
  }

  /**
   * Reads {@code tokenizer.json}, or else {@code vocab.txt}, or else {@code vocab.json} with {@code
   * merges.txt}.
   *
   * @throws BadInputException if there is none, or it is of a kind that is not supported
   */
  public static Tokenizer read(ModelFiles files) {
    JsonNode config = files.json("tokenizer_config.json");
    JsonNode json = files.json("tokenizer.json");
    try {
      return new SubwordTokenizer(
          files, json.isMissingNode() ? VocabularyFiles.describe(files, config) : json, config);
    } catch (UnsupportedOperationException e) {
      throw new BadInputException(
          "%s: its tokenizer has %s. Ductus reads WordPiece, byte-level BPE and Unigram"
              .formatted(files, e.getMessage()),
          e);
    }
  }

  private static SubwordModel subwords(
      JsonNode json, JsonNode config, Map<String, Integer> pieces, Set<String> markers) {
    JsonNode model = json.path("model");
    JsonNode splitter = json.path("pre_tokenizer");
    // Early files do not name their model.
    String implied = model.has("merges") ? "BPE" : model.has("unk_id") ? "Unigram" : "WordPiece";
    String kind = model.path("type").asText(implied) + " over " + splitter.path("type").asText();
    if (kind.equals("WordPiece over BertPreTokenizer")) {
      return new WordPiece(pieces, model);
    }
    if (kind.startsWith("BPE") && model.path("end_of_word_suffix").asText("").isEmpty()) {
      return new BytePairs(pieces, markers, json, config);
    }
    List<String> steps =
        splitter.findValuesAsText("type").stream().filter(s -> !s.equals("Sequence")).toList();
    boolean dropsSpaces = steps.equals(List.of("WhitespaceSplit", "Metaspace"));
    if (kind.startsWith("Unigram")
        && (dropsSpaces || steps.equals(List.of("Metaspace")))
        && splitter.findPath("add_prefix_space").asBoolean(true)
        && splitter.findPath("split").asBoolean(true)
        && splitter.findPath("prepend_scheme").asText("always").equals("always")) {
      // Python's T5 tokenizer splits at white space, whatever its file says.
      boolean t5 = config.path("tokenizer_class").asText().startsWith("T5");
      return new Unigram(model, markers, dropsSpaces || t5);
    }
    throw new UnsupportedOperationException("an unsupported form of " + kind);
  }

  static int marker(Map<String, Integer> vocabulary, String piece) {
    Integer id = vocabulary.get(piece);
    if (id == null) {
      throw new UnsupportedOperationException("no id for its own piece '" + piece + "'");
    }
    return id;
  }

  @Override
  public Tokens encode(String text) {
    Tokens.Builder out = new Tokens.Builder();
    rawWords.split(
        AlignedText.of(text),
        out,
        raw -> normalizedWords.split(normalizer.apply(raw), out, t -> subwords.encode(t, out)));
    return out.build();
  }

  /**
   * Encodes a text that may spell markers.
   *
   * @param fill gives the text to put for a stretch between markers, in which none is looked for
   */
  int[] encodeMarked(String text, UnaryOperator<String> fill) {
    Tokens.Builder out = new Tokens.Builder();
    templateWords.split(
        AlignedText.of(text),
        out,
        part -> {
          AlignedText filled = AlignedText.of(fill.apply(part.string(0, part.length())));
          blankWords.split(normalizer.apply(filled), out, t -> subwords.encode(t, out));
        });
    return out.build().ids();
  }

  OptionalInt id(String piece) {
    int id = Arrays.asList(pieces).indexOf(piece);
    return id < 0 ? OptionalInt.empty() : OptionalInt.of(id);
  }

  @Override
  public Sequence single(Tokens text) {
    return single.fill(text.ids(), new int[0]);
  }

  @Override
  public Sequence pair(Tokens first, Tokens second) {
    return pair.fill(first.ids(), second.ids());
  }

  @Override
  public int singleMarkers() {
    return single.markers();
  }

  @Override
  public int pairMarkers() {
    return pair.markers();
  }

  @Override
  public OptionalInt mask() {
    return mask;
  }

  @Override
  public int size() {
    return pieces.length;
  }

  @Override
  public String spell(int id) {
    return isUsed(id) ? subwords.spell(pieces[id]) : "";
  }

  @Override
  public String decode(int[] ids) {
    return subwords.join(
        Arrays.stream(ids)
            .filter(this::isUsed)
            .mapToObj(id -> pieces[id])
            .filter(piece -> !markers.contains(piece))
            .toList());
  }

  private boolean isUsed(int id) {
    return id >= 0 && id < pieces.length && pieces[id] != null;
  }
}
