package dev.ductus.jobs;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.ductus.detectors.style.counts.Sample;
import dev.ductus.formats.MetadataTable;
import dev.ductus.formats.TextCollection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A text or a sample of one, as it stands in a tree or a table.
 *
 * @param name its file or line, and a sample's number
 * @param label a short name that no other has
 * @param category its author or other fact that colours it, or nothing
 */
record Specimen(String name, String label, String category, Sample sample) {
  private static final int MOST_NAMED = 10;

  /** Labels texts {@code author_title}. A table's authors overrule those of the layout. */
  static List<Specimen> of(
      List<ComparableTexts.Item> items,
      @Nullable Path metadata,
      @Nullable String heading,
      Consumer<String> warnings) {
    MetadataTable table = metadata == null ? null : new MetadataTable(metadata);
    List<String> missing = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    List<String> categories = new ArrayList<>();
    for (ComparableTexts.Item item : items) {
      TextCollection.Text text = item.origin();
      if (table == null) {
        labels.add(label(text.author(), text.title()));
        categories.add(text.author());
        continue;
      }
      Optional<String> fact =
          table.cell(text, heading == null ? table.usualColumn() : table.column(heading));
      if (fact.isEmpty()) {
        missing.add(text.name());
      }
      Optional<String> author = table.authorColumn().flatMap(column -> table.cell(text, column));
      labels.add(label(author.orElse(text.author()), text.title()));
      categories.add(fact.orElse(""));
    }
    if (!missing.isEmpty()) {
      warnings.accept(metadata + ": has no row for " + DisplayText.some(missing, MOST_NAMED));
    }
    List<String> unique = numbered(labels);
    return IntStream.range(0, items.size())
        .mapToObj(
            i ->
                new Specimen(
                    items.get(i).origin().name(),
                    unique.get(i),
                    categories.get(i),
                    items.get(i).whole()))
        .toList();
  }

  static void warnOfFewerWords(
      int words, List<Specimen> texts, String outcome, Consumer<String> warn) {
    List<String> names =
        texts.stream().filter(text -> text.sample().size() < words).map(Specimen::name).toList();
    if (!names.isEmpty()) {
      warn.accept(DisplayText.some(names, MOST_NAMED) + ": under " + words + " words, " + outcome);
    }
  }

  /** Returns the label less the category, if it starts with that. */
  String shortLabel() {
    String start = Pattern.quote(surname(category)) + "[_ -]++(?=.)";
    return category.isEmpty() ? label : label.replaceFirst("^" + start, "");
  }

  /** Returns a specimen for each sample. With no category, their text is their colour. */
  Stream<Specimen> divided(List<Sample> samples) {
    String shared = category.isEmpty() ? label : category;
    return IntStream.rangeClosed(1, samples.size())
        .mapToObj(n -> new Specimen(name + "#" + n, label + "#" + n, shared, samples.get(n - 1)));
  }

  /** Of "Eliot, George" the surname is enough, since the legend has the rest. */
  private static String surname(String author) {
    return author.replaceFirst("(?s),.*", "");
  }

  private static String label(String author, String title) {
    String surname = surname(author);
    return title.toLowerCase(Locale.ROOT).startsWith(surname.toLowerCase(Locale.ROOT))
        ? title
        : surname + "_" + title;
  }

  private static List<String> numbered(List<String> labels) {
    Multiset<String> all = HashMultiset.create(labels);
    Multiset<String> tried = HashMultiset.create();
    Set<String> taken = new HashSet<>(labels);
    List<String> unique = new ArrayList<>();
    for (String label : labels) {
      String free = label;
      while (all.count(label) > 1 && !taken.add(free)) {
        free = label + "." + (tried.add(label, 1) + 1);
      }
      unique.add(free);
    }
    return unique;
  }
}
