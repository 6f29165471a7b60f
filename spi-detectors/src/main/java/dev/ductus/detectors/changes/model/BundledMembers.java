package dev.ductus.detectors.changes.model;

import java.util.List;

/** Names the pair classifiers in the weights jar, without touching the neural module. */
public final class BundledMembers {
  /** The shipped members, which are the paper method's default. */
  public static final List<String> SHIPPED = List.of("marco", "roberta", "minilm");

  /** The similarity model of the paper's override, which also tells the stack of topics. */
  public static final String SIMILARITY = "sentence-transformers/all-MiniLM-L6-v2";

  private BundledMembers() {}
}
