package dev.ductus.language.en.tone;

import java.util.Locale;

/** What moderation tells apart, the gravest first. A model's outputs come in this order. */
public enum AbuseCategory {
  /** A threat, blackmail, or a wish or call for violence. */
  THREAT,
  /** An attack on people for who they are. */
  HATE,
  /** Bullying, stalking, sexual advances, or urging someone to self-harm. */
  HARASSMENT,
  /** Name-calling and contempt. */
  INSULT,
  /** Swearing, whether or not it is aimed at anyone. */
  PROFANITY;

  /** Returns the name of its score, and of its threshold. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
