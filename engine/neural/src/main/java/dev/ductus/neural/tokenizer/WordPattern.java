package dev.ductus.neural.tokenizer;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Where byte-level BPE ends its words. Each pattern is scanned by hand, so that it reads code
 * points with their offsets, and by {@link CharacterClasses}.
 */
enum WordPattern {
  GPT2,
  /** SmolLM2's: each digit is set apart, and GPT-2's pattern splits what lies between. */
  GPT2_BETWEEN_DIGITS,
  QWEN2,
  /** Qwen2's, but with up to three digits to a word. */
  LLAMA3;

  private static final String QWEN2_REGEX =
      "(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\\r\\n\\p{L}\\p{N}]?\\p{L}+|\\p{N}"
          + "| ?[^\\s\\p{L}\\p{N}]+[\\r\\n]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+";
  private static final String LLAMA3_REGEX = QWEN2_REGEX.replace("|\\p{N}|", "|\\p{N}{1,3}|");

  private enum Kind {
    SPACE,
    LETTER,
    NUMBER,
    OTHER
  }

  /** Recognizes a {@code pre_tokenizer}. */
  static WordPattern read(JsonNode json) {
    List<String> steps =
        json.findValuesAsText("type").stream().filter(type -> !type.equals("Sequence")).toList();
    boolean gpt2 = json.findPath("use_regex").asBoolean(true);
    if (gpt2 && steps.equals(List.of("ByteLevel"))) {
      return GPT2;
    }
    if (gpt2
        && steps.equals(List.of("Digits", "ByteLevel"))
        && json.findPath("individual_digits").asBoolean()) {
      return GPT2_BETWEEN_DIGITS;
    }
    String regex = json.findPath("Regex").asText();
    if (!gpt2
        && steps.equals(List.of("Split", "ByteLevel"))
        && json.findPath("behavior").asText().equals("Isolated")
        && (regex.equals(QWEN2_REGEX) || regex.equals(LLAMA3_REGEX))) {
      return regex.equals(QWEN2_REGEX) ? QWEN2 : LLAMA3;
    }
    throw new UnsupportedOperationException("an unsupported form of BPE over " + steps);
  }

  /** Returns the end of the word that starts at {@code from}. */
  int end(AlignedText text, int from) {
    boolean gpt2 = this == GPT2 || this == GPT2_BETWEEN_DIGITS;
    if (text.at(from) == '\'') {
      String ahead = text.string(from + 1, Math.min(text.length(), from + 3));
      for (String clitic : List.of("s", "t", "re", "ve", "m", "ll", "d")) {
        if (ahead.regionMatches(!gpt2, 0, clitic, 0, clitic.length())) {
          return from + 1 + clitic.length();
        }
      }
    }
    if (this != GPT2 && CharacterClasses.isNumber(text.at(from))) {
      int most = from + (this == LLAMA3 ? 3 : 1);
      return run(text, from, Math.min(text.length(), most), CharacterClasses::isNumber);
    }
    return gpt2 ? gpt2End(text, from) : qwen2End(text, from);
  }

  private int gpt2End(AlignedText text, int from) {
    int first = text.at(from) == ' ' && continues(text, from + 1) ? from + 1 : from;
    int to = run(text, first);
    // A run of space leaves its last character to the word that follows.
    boolean leaves = kind(text.at(first)) == Kind.SPACE && continues(text, to) && to - from > 1;
    return leaves ? to - 1 : to;
  }

  private boolean continues(AlignedText text, int at) {
    return at < text.length() && (this == GPT2 || !CharacterClasses.isNumber(text.at(at)));
  }

  private static int qwen2End(AlignedText text, int from) {
    int point = text.at(from);
    Kind second = from + 1 < text.length() ? kind(text.at(from + 1)) : Kind.SPACE;
    boolean leads = second == Kind.LETTER ? !isBreak(point) : second == Kind.OTHER && point == ' ';
    int first = leads ? from + 1 : from;
    int to = run(text, first);
    Kind kind = kind(text.at(first));
    if (kind != Kind.SPACE) {
      return kind == Kind.OTHER ? run(text, to, text.length(), WordPattern::isBreak) : to;
    }
    for (int end = to; end > from; end--) {
      if (isBreak(text.at(end - 1))) {
        return end;
      }
    }
    return to < text.length() && to - from > 1 ? to - 1 : to;
  }

  /** Returns the end of the run of one kind of character. */
  private static int run(AlignedText text, int from) {
    Kind kind = kind(text.at(from));
    return run(text, from, text.length(), point -> kind(point) == kind);
  }

  private static int run(AlignedText text, int from, int limit, IntPredicate belongs) {
    int to = from;
    while (to < limit && belongs.test(text.at(to))) {
      to++;
    }
    return to;
  }

  private static boolean isBreak(int point) {
    return point == '\r' || point == '\n';
  }

  private static Kind kind(int point) {
    if (CharacterClasses.isLetter(point)) {
      return Kind.LETTER;
    }
    if (CharacterClasses.isSpace(point)) {
      return Kind.SPACE;
    }
    return CharacterClasses.isNumber(point) ? Kind.NUMBER : Kind.OTHER;
  }
}
