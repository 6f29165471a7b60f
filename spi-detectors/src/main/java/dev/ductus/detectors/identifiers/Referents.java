package dev.ductus.detectors.identifiers;

import com.google.common.base.Splitter;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Groups the mentions of one thing. "Sam", "Ms Sample" and "Sam Sample" are one person. */
final class Referents {
  private static final Splitter WORDS = Splitter.onPattern("[\\s.,_-]+").omitEmptyStrings();

  private record Key(MentionType type, List<String> words, String honorific) {}

  private Referents() {}

  /** Returns the groups, in order of their first mentions. */
  static List<List<Mention>> group(String text, List<Mention> mentions) {
    PersonIndex people =
        new PersonIndex(
            mentions.stream()
                .filter(mention -> mention.type() == MentionType.PERSON)
                .map(mention -> name(text, mention))
                .toList());
    Map<Key, List<Mention>> groups = new LinkedHashMap<>();
    for (Mention mention : mentions) {
      Key key = new Key(mention.type(), List.of(FoldedText.key(mention.span().of(text))), "");
      if (mention.type() == MentionType.PERSON) {
        PersonName used = name(text, mention);
        PersonName full = people.find(used).orElse(used);
        key = new Key(MentionType.PERSON, full.parts(), full.honorific());
      }
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(mention);
    }
    return List.copyOf(groups.values());
  }

  private static PersonName name(String text, Mention mention) {
    return PersonName.of(
        WORDS.splitToStream(mention.span().of(text)).map(FoldedText::key).toList());
  }
}
