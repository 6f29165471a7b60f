package dev.ductus.neural.tokenizer;

/** The classes of character that Python's tokenizers go by. */
final class Characters {
  private Characters() {}

  /** Unicode's White_Space, which differs from {@link Character#isWhitespace} both ways. */
  static boolean isSpace(int c) {
    return (c >= 9 && c <= 13) || c == 0x85 || Character.isSpaceChar(c);
  }

  static boolean isControl(int c) {
    int type = Character.getType(c);
    return (type == Character.CONTROL || type == Character.FORMAT || type == Character.PRIVATE_USE)
        && c != '\t'
        && c != '\n'
        && c != '\r';
  }

  static boolean isAccent(int c) {
    return Character.getType(c) == Character.NON_SPACING_MARK;
  }

  static boolean isMark(int c) {
    int type = Character.getType(c);
    return type >= Character.NON_SPACING_MARK && type <= Character.COMBINING_SPACING_MARK;
  }

  static boolean isPunctuation(int c) {
    if (c < 128) {
      return c > ' ' && c < 127 && !Character.isLetterOrDigit(c);
    }
    int type = Character.getType(c);
    return (type >= Character.DASH_PUNCTUATION && type <= Character.OTHER_PUNCTUATION)
        || type == Character.INITIAL_QUOTE_PUNCTUATION
        || type == Character.FINAL_QUOTE_PUNCTUATION;
  }

  static boolean isLetter(int c) {
    return Character.isLetter(c);
  }

  static boolean isNumber(int c) {
    int type = Character.getType(c);
    return type >= Character.DECIMAL_DIGIT_NUMBER && type <= Character.OTHER_NUMBER;
  }

  /** The ideographs that BERT takes as words of their own. */
  static boolean isIdeograph(int c) {
    return (c >= 0x3400 && c <= 0x4DBF)
        || (c >= 0x4E00 && c <= 0x9FFF)
        || (c >= 0xF900 && c <= 0xFAFF)
        || (c >= 0x20000 && c <= 0x2A6DF)
        || (c >= 0x2A700 && c <= 0x2B81F)
        || (c >= 0x2B920 && c <= 0x2CEAF)
        || (c >= 0x2F800 && c <= 0x2FA1F);
  }
}
