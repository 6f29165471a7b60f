package dev.ductus.formats;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A column of a table of texts, or a field of its JSON, and the names that it goes by. */
enum Column {
  AUTHOR("author", "authorname", "authorid", "writer", "username", "user", "userid", "speaker"),
  TEXT("text", "fulltext", "body", "content", "selftext", "message", "comment", "post", "essay"),
  PATH("path", "filepath", "file", "filename"),
  SOURCE("source"),
  THREAD("thread"),
  DOMAIN("domain");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  Column(String... names) {
    this.names = List.of(names);
  }

  /** Returns where each column is among headings, whatever their case, spaces and punctuation. */
  static Map<Column, Integer> among(List<String> headings) {
    List<String> bare = headings.stream().map(Column::bare).toList();
    Map<Column, Integer> found = new EnumMap<>(Column.class);
    for (Column column : values()) {
      column.names.stream()
          .filter(bare::contains)
          .findFirst()
          .ifPresent(name -> found.put(column, bare.indexOf(name)));
    }
    return found;
  }

  private static String bare(String heading) {
    StringBuilder bare = new StringBuilder();
    heading.chars().limit(40).filter(Character::isLetterOrDigit).forEach(bare::appendCodePoint);
    return bare.toString().toLowerCase(Locale.ROOT);
  }
}
