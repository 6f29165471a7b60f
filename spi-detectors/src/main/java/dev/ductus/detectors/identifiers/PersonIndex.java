package dev.ductus.detectors.identifiers;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Distinct people, each under their fullest name, to be looked up by any word of it. */
final class PersonIndex {
  /** How many people with a word in common are compared, so that a register takes linear time. */
  private static final int MOST_NAMESAKES = 50;

  private static final Comparator<PersonName> FULLEST_FIRST =
      Comparator.comparingInt((PersonName name) -> name.words().size())
          .thenComparingInt(name -> name.parts().size())
          .thenComparing(name -> !name.honorific().isEmpty())
          .reversed();

  private final List<PersonName> people = new ArrayList<>();
  private final ListMultimap<String, PersonName> byWord = ArrayListMultimap.create();

  /** Indexes the names, less those that add nothing to a fuller one. */
  PersonIndex(Collection<PersonName> names) {
    for (PersonName name : names.stream().distinct().sorted(FULLEST_FIRST).toList()) {
      if (find(name, full -> full.answersTo(name) && name.words().stream().allMatch(full::has))
          .isEmpty()) {
        people.add(name);
        name.parts().forEach(part -> byWord.put(part, name));
        NameLexicon.otherForms(name.parts().get(0)).forEach(form -> byWord.put(form, name));
      }
    }
  }

  List<PersonName> people() {
    return Collections.unmodifiableList(people);
  }

  boolean hasWord(String key) {
    return byWord.containsKey(key);
  }

  /** Returns the person with the fullest name whom {@code used} can stand for. */
  Optional<PersonName> find(PersonName used) {
    return find(used, person -> person.answersTo(used));
  }

  /** Returns a person who shares a word with {@code used} and passes a test. */
  Optional<PersonName> find(PersonName used, Predicate<PersonName> test) {
    return used.words().stream()
        .flatMap(word -> byWord.get(word).stream().limit(MOST_NAMESAKES))
        .filter(test)
        .findFirst();
  }
}
