package dev.ductus.documents;

import java.util.Locale;

/** A bound on what a {@link DocumentReader} accepts. Each default is far above real use. */
public enum Limit {
  /** The bytes in a file. */
  FILE(100_000_000, "is larger than %,d bytes"),
  /** The characters in a text, markup included. */
  TEXT(20_000_000, "holds more than %,d characters"),
  /** The characters in one line or paragraph. */
  LINE(10_000_000, "has a line of more than %,d characters"),
  /** The visible characters in a row with no white space among them. */
  WORD(100_000, "has a word of more than %,d characters"),
  /** The levels of markup inside each other. */
  NESTING(200, "nests its markup more than %,d levels deep"),
  /** The bytes that a DOCX, an ODT or a PDF's pages unpack to. */
  EXPANSION(200_000_000, "unpacks to more than %,d bytes"),
  /** The elements and attributes in the XML of a DOCX or an ODT, each of which takes memory. */
  MARKUP(2_000_000, "has more than %,d elements and attributes");

  private final int standard;
  private final String breach;

  Limit(int standard, String breach) {
    this.standard = standard;
    this.breach = breach;
  }

  /** Returns the value that {@link DocumentReader#standard} uses. */
  public int standard() {
    return standard;
  }

  String breach(int value) {
    return String.format(Locale.ROOT, breach, value);
  }

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
