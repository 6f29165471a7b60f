package dev.ductus.formats;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Which of a record's fields are its text and its id.
 *
 * @param text the name that the user gave, if any; otherwise a usual one is looked for
 * @param id the same. The usual one is {@code id}, or else the only one such as {@code post_id}
 */
public record RecordFields(Optional<String> text, Optional<String> id) {
  public static final RecordFields USUAL = new RecordFields(Optional.empty(), Optional.empty());

  private static final Pattern QUALIFIED_ID = Pattern.compile(".*(?:[_ .-](?i:id)|\\p{Ll}I[dD])");

  /** Returns the text's place among the names, or -1. */
  int textAmong(List<String> names) {
    return text.isPresent()
        ? indexOf(text.get(), names)
        : Column.among(names).getOrDefault(Column.TEXT, -1);
  }

  /** Returns the id's place among the names, or -1. */
  int idAmong(List<String> names) {
    int named = indexOf(id.orElse("id"), names);
    if (named >= 0 || id.isPresent()) {
      return named;
    }
    List<String> qualified = names.stream().filter(QUALIFIED_ID.asMatchPredicate()).toList();
    return qualified.size() == 1 ? names.indexOf(qualified.get(0)) : -1;
  }

  /** Returns the name of a field that the user counts on, and that is not among these. */
  Optional<String> missingAmong(List<String> names) {
    return textAmong(names) < 0
        ? Optional.of(text.orElse("text"))
        : id.filter(unused -> idAmong(names) < 0);
  }

  private static int indexOf(String name, List<String> names) {
    return names.contains(name)
        ? names.indexOf(name)
        : names.stream().map(other -> other.strip().equalsIgnoreCase(name)).toList().indexOf(true);
  }
}
