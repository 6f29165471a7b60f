package dev.ductus.formats;

/**
 * One message of a forum or mailing list.
 *
 * @param author who wrote it
 * @param thread the conversation that it belongs to, or nothing if that is unknown
 * @param domain the forum or group that it belongs to, or nothing if that is unknown
 * @param text its text
 */
public record Post(String author, String thread, String domain, String text) {
  @Override
  public String toString() {
    return "Post[" + text.length() + " characters]";
  }
}
