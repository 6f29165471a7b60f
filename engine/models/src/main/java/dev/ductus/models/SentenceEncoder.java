package dev.ductus.models;

import dev.ductus.Embedding;
import java.util.List;

/** Embeds texts. A long one is read in windows, whose vectors are averaged. */
public interface SentenceEncoder {
  /** Returns each text's vector, with its number of tokens as the evidence. */
  List<Embedding> encode(List<String> texts);
}
