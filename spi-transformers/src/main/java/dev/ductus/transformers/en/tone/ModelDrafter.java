package dev.ductus.transformers.en.tone;

import java.util.List;

/** A trained model that drafts sentences. Nothing that it writes is checked yet. */
interface ModelDrafter {
  /** Returns each sentence's drafts, the likeliest first. */
  List<List<Draft>> draft(List<SourceSentence> passages);

  /** Returns the doubt that the model casts on each of a sentence's drafts, whoever made them. */
  default double[] doubts(SourceSentence passage, List<String> drafts) {
    return new double[drafts.size()];
  }
}
