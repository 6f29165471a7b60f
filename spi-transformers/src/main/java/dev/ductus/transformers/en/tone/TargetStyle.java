package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import java.util.List;
import java.util.Optional;

/** What one target style knows. Its sentences have natural spacing and straight quotes. */
interface TargetStyle {
  /** What a sentence calls for. */
  enum Need {
    NOTHING,
    REWRITE,
    /** It has nothing but what the style forbids. */
    REMOVAL,
    /** The whole text must be refused. */
    REFUSAL,
    /** The text is in another language. */
    TRANSLATION
  }

  /** What a style changes, and so what it leaves as it was typed. */
  enum Reach {
    /** Words of judgement and negations. */
    STANCE,
    /** Abuse, and the spelling and marks of the sentences that had it. */
    ABUSE,
    /** Anything but quotations. */
    REGISTER
  }

  /**
   * The detector's word on a draft.
   *
   * @param usable whether the draft is better than leaving the sentence alone
   * @param done whether it is in the style
   * @param clarity how surely a reader would find the style in it, from 0 to 1
   */
  record Verdict(boolean usable, boolean done, double clarity) {}

  /** Returns the transformer's id. */
  String id();

  Reach reach();

  /** Returns the trained writer of this style, if it does better than the rules. */
  default Optional<BeamDrafter> drafter() {
    return Optional.empty();
  }

  /** Returns whether no model is likely to do better than the rules. */
  default boolean isRoutine(SourceSentence passage) {
    return false;
  }

  /** Returns what each sentence of a document calls for. */
  List<Need> needs(Document document, List<Span> sentences);

  /** Returns the sentence as drafting should start from it. */
  default String prepare(String sentence, SourceSentence passage) {
    return sentence;
  }

  /** Returns the wordings that the style would replace, with what it offers for them. */
  List<Site> sites(String sentence);

  /** Returns what the rules make of a sentence, the likeliest to be right first. */
  List<Draft> drafts(SourceSentence passage);

  /** Returns a model's draft with whatever it overlooked put right by rule. */
  String polish(SourceSentence passage, String draft);

  /** Returns whether the style may bring this lower-case word into a sentence. */
  default boolean offers(String word) {
    return false;
  }

  /** Judges each of a sentence's drafts. */
  List<Verdict> judge(SourceSentence passage, List<String> drafts);
}
