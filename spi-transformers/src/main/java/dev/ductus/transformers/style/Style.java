package dev.ductus.transformers.style;

import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.language.tone.Detokenizer;
import dev.ductus.language.tone.Swaps.Site;
import java.util.List;

/** What one target style knows. Its sentences have natural spacing and straight quotes. */
interface Style {
  /** What a sentence calls for. */
  enum Need {
    NOTHING,
    REWRITE,
    /** It has nothing but what the style forbids. */
    REMOVAL,
    /** The whole text must be refused. */
    REFUSAL
  }

  /**
   * The detector's word on a draft.
   *
   * @param usable whether the draft is better than leaving the sentence alone
   * @param done whether it is in the style
   * @param merit what it adds to the draft's worth, on the scale of a cosine
   */
  record Verdict(boolean usable, boolean done, double merit) {}

  /** Returns the transformer's id. */
  String id();

  /** Returns whether capitals, spacing and punctuation are part of the style. */
  default boolean isTypographic() {
    return false;
  }

  /** Returns whether a rewrite must keep its negations. */
  default boolean keepsStance() {
    return true;
  }

  /** Returns the name of the shipped adapter that drafts in this style. */
  default String adapter() {
    return "tone";
  }

  /** Returns what that adapter reads for a sentence. */
  default String prompt(String sentence) {
    return id() + ": " + (isTypographic() ? sentence : Detokenizer.lower(sentence));
  }

  /** Returns what each sentence of a document calls for. */
  List<Need> needs(Document document, List<Span> sentences);

  /** Returns the sentence as drafting should start from it. */
  default String prepare(String sentence) {
    return sentence;
  }

  /** Returns the wordings that the style would replace, with what it offers for them. */
  List<Site> sites(String sentence);

  /** Returns what the rules make of a sentence, the likeliest to be right first. */
  List<String> drafts(Passage passage);

  /** Returns a model's draft with whatever it overlooked put right by rule. */
  String polish(Passage passage, String draft);

  /** Returns whether the style may bring this lower-case word into a sentence. */
  boolean offers(String word);

  /** Judges each draft of the sentence at the same index. */
  List<Verdict> judge(List<String> sentences, List<String> drafts);
}
