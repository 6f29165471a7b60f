package dev.ductus.documents;

/**
 * Text in a file that is not its writer's prose, and was left out of its document.
 *
 * @param kind what it is, such as {@code quoted reply} or {@code code block}
 * @param text the text
 */
public record Omission(String kind, String text) {
  @Override
  public String toString() {
    return "Omission[" + kind + ", " + text.length() + " chars]";
  }
}
