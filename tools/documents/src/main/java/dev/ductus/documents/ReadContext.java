package dev.ductus.documents;

import dev.ductus.BadInputException;
import java.util.Map;

/** What a format's reader needs besides bytes: a name for its messages, and the limits. */
record ReadContext(String name, Map<Limit, Integer> limits) {
  int limit(Limit limit) {
    return limits.getOrDefault(limit, limit.standard());
  }

  void check(Limit limit, long value) {
    if (value > limit(limit)) {
      throw past(limit);
    }
  }

  /** Checks a limit that has no default for a stream. */
  void checkIfSet(Limit limit, long value) {
    if (limits.containsKey(limit)) {
      check(limit, value);
    }
  }

  LimitException past(Limit limit) {
    return new LimitException(name, limit, limit(limit));
  }

  /** Has no cause, because parsers quote the content in their messages. */
  BadInputException refusal(String problem) {
    return new BadInputException(name + ": " + problem);
  }

  void checkLinesAndWords(String text) {
    int longestLine = limit(Limit.LINE);
    int longestWord = limit(Limit.WORD);
    int line = 0;
    int word = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      line = c == '\n' || c == '\r' ? 0 : line + 1;
      if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
        word = 0;
      } else if (Character.getType(c) != Character.FORMAT) {
        word++;
      }
      if (line > longestLine || word > longestWord) {
        throw past(line > longestLine ? Limit.LINE : Limit.WORD);
      }
    }
  }
}
