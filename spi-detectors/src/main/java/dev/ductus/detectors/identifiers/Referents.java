package dev.ductus.detectors.identifiers;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.ductus.detectors.identifiers.Mention.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Groups the mentions of one thing. "Sam", "Ms Sample" and "Sam Sample" are one person. */
final class Referents {
  private static final Splitter WORDS = Splitter.onPattern("[\\s.,_-]+").omitEmptyStrings();

  /** How many people with a word in common are compared, so that a register takes linear time. */
  private static final int MOST_NAMESAKES = 50;

  private record Key(Type type, String words) {}

  private Referents() {}

  /** Returns the groups, in order of their first mentions. */
  static List<List<Mention>> group(String text, List<Mention> mentions) {
    Map<PersonName, PersonName> fullest = new HashMap<>();
    ListMultimap<String, PersonName> people = ArrayListMultimap.create();
    mentions.stream()
        .filter(mention -> mention.type() == Type.PERSON)
        .map(mention -> name(text, mention))
        .distinct()
        .sorted(
            Comparator.comparingInt((PersonName name) -> name.words().size())
                .thenComparingInt(name -> name.parts().size())
                .thenComparing(name -> !name.honorific().isEmpty())
                .reversed())
        .forEach(
            name -> {
              PersonName full =
                  name.words().stream()
                      .flatMap(word -> people.get(word).stream().limit(MOST_NAMESAKES))
                      .filter(other -> other.answersTo(name))
                      .findFirst()
                      .orElse(name);
              fullest.put(name, full);
              if (full.equals(name)) {
                name.words().forEach(word -> people.put(word, name));
                NameLexicon.otherForms(name.parts().get(0)).forEach(form -> people.put(form, name));
              }
            });
    Map<Key, List<Mention>> groups = new LinkedHashMap<>();
    for (Mention mention : mentions) {
      String words =
          mention.type() == Type.PERSON
              ? String.valueOf(fullest.get(name(text, mention)))
              : FoldedText.key(mention.span().of(text));
      groups.computeIfAbsent(new Key(mention.type(), words), key -> new ArrayList<>()).add(mention);
    }
    return List.copyOf(groups.values());
  }

  private static PersonName name(String text, Mention mention) {
    return PersonName.of(
        WORDS.splitToStream(mention.span().of(text)).map(FoldedText::key).toList());
  }
}
