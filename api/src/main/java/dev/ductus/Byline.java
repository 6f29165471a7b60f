package dev.ductus;

/**
 * Words outside a document's prose that say who wrote it. A reader finds them in a file, and a host
 * may add its own. Masking blanks the names, logins, numbers and addresses that they give away.
 *
 * <pre>{@code
 * Document mine = letter.withByline(Byline.stated("Sam Sample"));
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 *
 * @param origin where the words stood, which decides how far they are taken as the writer's
 * @param text the words, which may be empty and may hold several lines
 */
public record Byline(Origin origin, String text) {
  /** Where a byline stood. */
  public enum Origin {
    /** The writer has said that these very words identify them. */
    STATED,
    /** A field that names the writer: a file's author, or a message's sender. */
    AUTHOR_FIELD,
    /** The signature of a message. */
    SIGNATURE,
    /** A page's header or footer, which may also name the document's subject. */
    MARGIN
  }

  /** Returns a byline that the writer has given. */
  public static Byline stated(String text) {
    return new Byline(Origin.STATED, text);
  }

  /** Describes the byline without its text, which must stay out of logs. */
  @Override
  public String toString() {
    return "Byline[" + origin + ", " + text.length() + " chars]";
  }
}
