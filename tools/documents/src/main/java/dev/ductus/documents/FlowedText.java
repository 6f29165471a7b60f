package dev.ductus.documents;

/** Joins the soft lines of {@code format=flowed} mail, by RFC 3676. */
final class FlowedText {
  private static final String SIGNATURE = "-- ";

  private FlowedText() {}

  /**
   * Returns a line for each paragraph. A quoted one starts with {@code >}, so an unquoted one that
   * starts with that sign keeps the space that stuffed it.
   */
  static String join(String text, boolean deleteSpace) {
    StringBuilder joined = new StringBuilder();
    int open = -1;
    for (String line : text.lines().toList()) {
      int depth = 0;
      while (line.startsWith(">", depth)) {
        depth++;
      }
      String content = line.substring(line.startsWith(" ", depth) ? depth + 1 : depth);
      boolean separator = content.equals(SIGNATURE);
      // Many programs leave a space before a blank line, and mean the paragraph to end.
      if (depth != open || separator || content.isEmpty()) {
        joined.append('\n').append(">".repeat(depth));
        joined.append(depth > 0 || content.startsWith(">") ? " " : "");
      }
      boolean soft = content.endsWith(" ") && !separator;
      joined.append(content, 0, content.length() - (soft && deleteSpace ? 1 : 0));
      open = soft ? depth : -1;
    }
    return joined.toString();
  }
}
