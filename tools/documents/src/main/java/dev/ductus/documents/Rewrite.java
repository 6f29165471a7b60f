package dev.ductus.documents;

import dev.ductus.Change;
import java.util.List;
import java.util.function.Supplier;

/** A file with a rewrite of its prose put back into it, or a clean copy written from that. */
public final class Rewrite {
  private final String text;
  private final List<Change> changes;
  private final List<String> warnings;
  private final Supplier<byte[]> bytes;

  Rewrite(SplicedText result, List<String> warnings, Supplier<byte[]> bytes) {
    this.text = result.text();
    this.changes = List.copyOf(result.changes());
    this.warnings = warnings;
    this.bytes = bytes;
  }

  /** Returns what became of the file's {@linkplain DocumentFile#text text}. */
  public String text() {
    return text;
  }

  /**
   * Returns how that differs from the file's text, in order. Where a clean copy's markup differs,
   * the reason is {@code clean-copy}.
   */
  public List<Change> changes() {
    return changes;
  }

  /** Returns what the user should check. */
  public List<String> warnings() {
    return warnings;
  }

  /**
   * Returns the new file: in the old one's format and encoding if that is {@linkplain
   * Format#isWritable writable}, and otherwise as UTF-8 text. With no change, a writable file keeps
   * its bytes. A clean copy of Markdown or HTML is always UTF-8.
   */
  public byte[] bytes() {
    return bytes.get();
  }

  @Override
  public String toString() {
    return "Rewrite[" + changes.size() + " changes]";
  }
}
