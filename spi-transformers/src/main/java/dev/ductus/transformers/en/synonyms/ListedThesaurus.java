package dev.ductus.transformers.en.synonyms;

import com.google.common.base.Splitter;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.ductus.Operators;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import java.util.List;

/** The project's own groups of near-synonyms, which are far fewer and closer than WordNet's. */
public final class ListedThesaurus implements Thesaurus {
  private static final String FILE = "groups.txt";
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

  private record Key(String lemma, PartOfSpeech pos) {}

  private final SetMultimap<Key, String> synonyms = LinkedHashMultimap.create();

  private ListedThesaurus() {
    for (String line : BundledResource.lines(ListedThesaurus.class, FILE)) {
      int space = line.indexOf(' ');
      PartOfSpeech pos = PartOfSpeech.valueOf(line.substring(0, space));
      for (String group : Splitter.on(';').split(line.substring(space))) {
        int arrow = group.indexOf('>');
        for (String lemma : WORDS.split(arrow < 0 ? group : group.substring(0, arrow))) {
          WORDS
              .splitToStream(group.replace('>', ' '))
              .filter(other -> !other.equals(lemma))
              .forEach(other -> synonyms.put(new Key(lemma, pos), other));
        }
      }
    }
  }

  /** Returns the toolkit's one instance. */
  public static ListedThesaurus of(Operators kit) {
    return kit.shared(ListedThesaurus.class, FILE, ListedThesaurus::new);
  }

  @Override
  public List<Neighbour> neighbours(String lemma, PartOfSpeech pos) {
    return synonyms.get(new Key(lemma, pos)).stream().map(word -> new Neighbour(word, 1)).toList();
  }
}
