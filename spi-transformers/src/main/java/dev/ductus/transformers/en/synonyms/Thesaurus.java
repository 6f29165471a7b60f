package dev.ductus.transformers.en.synonyms;

import dev.ductus.Token.PartOfSpeech;
import java.util.List;

/** A source of words that are near in meaning. It never gives an antonym or an offensive word. */
public interface Thesaurus {
  /**
   * A word near another.
   *
   * @param lemma its dictionary form
   * @param similarity how near it is, from 0 to 1
   */
  record Neighbour(String lemma, double similarity) {}

  /** Returns a lemma's neighbours in one word class, nearest first. */
  List<Neighbour> neighbours(String lemma, PartOfSpeech pos);
}
