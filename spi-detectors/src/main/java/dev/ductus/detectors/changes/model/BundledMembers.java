package dev.ductus.detectors.changes.model;

import java.util.List;

/** Names the pair classifiers in the weights jar, without touching the neural module. */
public final class BundledMembers {
  /** The shipped members. A stored model is fitted to those that it names, so none ever changes. */
  public static final List<String> SHIPPED = List.of("deberta", "marco", "roberta", "minilm");

  /** Those that the paper's method asks by default. */
  public static final List<String> VOTERS = List.of("deberta", "marco", "roberta");

  /** The similarity model of the paper's override, which also tells the stack of topics. */
  public static final String SIMILARITY = "sentence-transformers/all-MiniLM-L6-v2";

  private BundledMembers() {}
}
