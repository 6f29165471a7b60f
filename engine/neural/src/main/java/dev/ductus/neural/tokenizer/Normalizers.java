package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** The steps of a tokenizer's {@code normalizer}. Each keeps the way back to the original text. */
final class Normalizers {
  private static final int DOTTED_CAPITAL_I = 0x130;
  private static final int DOT_ABOVE = 0x307;

  private Normalizers() {}

  private interface Mapping {
    void apply(int point, IntConsumer out);
  }

  /**
   * Reads a normalizer.
   *
   * @param config tokenizer_config.json, which overrides BERT's switches as it does in Python
   */
  static UnaryOperator<AlignedText> read(JsonNode json, JsonNode config) {
    List<UnaryOperator<AlignedText>> steps = new ArrayList<>();
    String type = json.path("type").asText();
    switch (type) {
      case "" -> {}
      case "Sequence" -> json.path("normalizers").forEach(step -> steps.add(read(step, config)));
      case "Lowercase" -> steps.add(map(Normalizers::lowerCase));
      case "StripAccents" -> steps.add(drop(CharacterClasses::isMark));
      case "Strip" -> {
        boolean left = on(json, "strip_left");
        boolean right = on(json, "strip_right");
        steps.add(text -> strip(text, left, right));
      }
      case "NFC", "NFD", "NFKC", "NFKD" ->
          steps.add(text -> normalize(text, Normalizer.Form.valueOf(type)));
      case "Precompiled" -> steps.add(new CharacterMap(json.path("precompiled_charsmap").asText()));
      case "Replace" -> {
        if (!json.path("pattern").path("Regex").asText().equals(" {2,}")
            || !json.path("content").asText().equals(" ")) {
          throw new UnsupportedOperationException("a normalizer that replaces other than spaces");
        }
        steps.add(Normalizers::squeezeSpaces);
      }
      case "BertNormalizer" -> {
        boolean lower = config.path("do_lower_case").asBoolean(on(json, "lowercase"));
        if (on(json, "clean_text")) {
          steps.add(drop(CharacterClasses::isControl));
        }
        if (config.path("tokenize_chinese_chars").asBoolean(on(json, "handle_chinese_chars"))) {
          steps.add(map(Normalizers::spaceIdeograph));
        }
        if (config.path("strip_accents").asBoolean(json.path("strip_accents").asBoolean(lower))) {
          steps.add(map(Normalizers::decompose));
          steps.add(drop(CharacterClasses::isAccent));
        }
        if (lower) {
          steps.add(map(Normalizers::lowerCase));
        }
      }
      default -> throw new UnsupportedOperationException("the normalizer " + type);
    }
    return text -> {
      AlignedText result = text;
      for (UnaryOperator<AlignedText> step : steps) {
        result = step.apply(result);
      }
      return result;
    };
  }

  private static boolean on(JsonNode json, String name) {
    return json.path(name).asBoolean(true);
  }

  private static UnaryOperator<AlignedText> map(Mapping mapping) {
    return text -> {
      AlignedText result = new AlignedText(text.length());
      int[] index = {0};
      IntConsumer out = point -> result.add(point, text.start(index[0]), text.end(index[0]));
      for (; index[0] < text.length(); index[0]++) {
        mapping.apply(text.at(index[0]), out);
      }
      return result;
    };
  }

  private static UnaryOperator<AlignedText> drop(IntPredicate unwanted) {
    return map(
        (point, out) -> {
          if (!unwanted.test(point)) {
            out.accept(point);
          }
        });
  }

  private static AlignedText strip(AlignedText text, boolean left, boolean right) {
    int from = 0;
    int to = text.length();
    while (left && from < to && CharacterClasses.isSpace(text.at(from))) {
      from++;
    }
    while (right && from < to && CharacterClasses.isSpace(text.at(to - 1))) {
      to--;
    }
    return text.slice(from, to);
  }

  private static AlignedText squeezeSpaces(AlignedText text) {
    AlignedText result = new AlignedText(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (text.at(i) != ' ' || i + 1 == text.length() || text.at(i + 1) != ' ') {
        result.append(text, i, i + 1);
      }
    }
    return result;
  }

  private static void spaceIdeograph(int point, IntConsumer out) {
    if (CharacterClasses.isIdeograph(point)) {
      out.accept(' ');
      out.accept(point);
      out.accept(' ');
    } else {
      out.accept(point);
    }
  }

  private static void decompose(int point, IntConsumer out) {
    if (!CharacterClasses.isComposite(point)) {
      out.accept(point);
    } else {
      Normalizer.normalize(Character.toString(point), Normalizer.Form.NFD)
          .codePoints()
          .forEach(out);
    }
  }

  /** One character at a time, so a final sigma gets no special form. */
  private static void lowerCase(int point, IntConsumer out) {
    out.accept(CharacterClasses.toLowerCase(point));
    if (point == DOTTED_CAPITAL_I) {
      out.accept(DOT_ABOVE);
    }
  }

  /** Normalizes each letter with its marks, which then all stand for that whole range. */
  private static AlignedText normalize(AlignedText text, Normalizer.Form form) {
    AlignedText result = new AlignedText(text.length());
    for (int from = 0, to = 1; from < text.length(); from = to++) {
      while (to < text.length() && joinsPrevious(text.at(to))) {
        to++;
      }
      String cluster = text.string(from, to);
      if (Normalizer.isNormalized(cluster, form)) {
        result.append(text, from, to);
      } else {
        for (int point : Normalizer.normalize(cluster, form).codePoints().toArray()) {
          result.add(point, text.start(from), text.end(to - 1));
        }
      }
    }
    return result;
  }

  private static boolean joinsPrevious(int point) {
    boolean hangulVowelOrFinal = point >= 0x1161 && point <= 0x11C2;
    boolean halfWidthVoicing = point == 0xFF9E || point == 0xFF9F;
    return hangulVowelOrFinal || halfWidthVoicing || CharacterClasses.isMark(point);
  }
}
