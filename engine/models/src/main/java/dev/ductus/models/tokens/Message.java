package dev.ductus.models.tokens;

/**
 * A turn in a chat. Its text stays text, even where it spells one of the model's markers.
 *
 * @param role who speaks
 * @param text what is said
 */
public record Message(Role role, String text) {
  /** Who speaks. */
  public enum Role {
    /** The host, which sets the task. */
    SYSTEM,
    /** The person. */
    USER,
    /** The model. */
    ASSISTANT
  }

  /** Returns a turn that sets the task. */
  public static Message system(String text) {
    return new Message(Role.SYSTEM, text);
  }

  /** Returns a turn of the person's. */
  public static Message user(String text) {
    return new Message(Role.USER, text);
  }

  /** Returns a turn of the model's. */
  public static Message assistant(String text) {
    return new Message(Role.ASSISTANT, text);
  }

  @Override
  public String toString() {
    return role + "[" + text.length() + " characters]";
  }
}
