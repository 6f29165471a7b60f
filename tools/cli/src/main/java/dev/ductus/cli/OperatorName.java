package dev.ductus.cli;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.Options;

/** An operator as a user names it: {@code ID} or {@code ID:KEY=VALUE,KEY=VALUE}. */
record OperatorName(String id, Options options) {
  static OperatorName parse(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      return new OperatorName(text, Options.NONE);
    }
    Options options = Options.NONE;
    for (String pair : Splitter.on(',').omitEmptyStrings().split(text.substring(colon + 1))) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw new BadInputException("'" + pair + "' in '" + text + "' is not KEY=VALUE");
      }
      String key = pair.substring(0, equals);
      if (options.values().containsKey(key)) {
        throw new BadInputException("'" + text + "' sets '" + key + "' twice");
      }
      options = options.with(key, pair.substring(equals + 1));
    }
    return new OperatorName(text.substring(0, colon), options);
  }
}
