package dev.ductus.models;

import dev.ductus.Operators;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Message;
import java.util.List;
import java.util.Locale;

/**
 * What the trained rewriter can be asked for. Training and generation word a request alike, so a
 * change to the wording needs a new adapter.
 */
public enum RewriteTask {
  /** The same in other words. */
  PARAPHRASE("Paraphrase the text. Keep every detail."),
  /** The same, formally. */
  FORMAL("Rewrite the text formally."),
  /** The same, casually. */
  INFORMAL("Rewrite the text casually."),
  /** The same point, without abuse. */
  CIVIL("Rewrite the text without its abuse."),
  /** Blame turned to praise. */
  POSITIVE("Rewrite the text as praise."),
  /** Praise turned to blame. */
  NEGATIVE("Rewrite the text as a complaint.");

  private final String instruction;

  RewriteTask(String instruction) {
    this.instruction = instruction;
  }

  /** Returns the shipped rewriter, which answers any task's {@link #request}. */
  public static LanguageModel rewriter(Operators kit, Precision precision) {
    Adapter adapter =
        WeightsFile.shipped("rewriter", "weights/rewriting/rewriter.safetensors", RewriteTask.class)
            .adapter(kit);
    return Model.load(kit, adapter.base()).languageModel(adapter, precision);
  }

  /** Returns the chat that asks for a sentence's rewrite. {@code previous} may be empty. */
  public List<Message> request(String previous, String sentence) {
    String context = previous.isEmpty() ? "" : " It comes after: " + previous;
    return List.of(Message.system(instruction + context), Message.user(sentence));
  }

  /** Returns what the T5 writer of styles reads for a sentence. */
  public String prompt(String sentence) {
    return name().toLowerCase(Locale.ROOT) + ": " + spell(sentence);
  }

  /** Returns a sentence as that writer has it: in lower case, unless case is part of the style. */
  public String spell(String sentence) {
    return this == FORMAL || this == INFORMAL ? sentence : sentence.toLowerCase(Locale.ROOT);
  }
}
