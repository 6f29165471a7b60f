package dev.ductus.documents;

import dev.ductus.Span;

/**
 * Markup around some prose, which an edit in place takes out once it has nothing left to enclose.
 *
 * @param prose what it encloses
 * @param opening where the source has its first part
 * @param closing where the source has its second part
 */
record Enclosure(Purpose purpose, Span prose, Span opening, Span closing) {
  /** What the markup is for, which decides when it goes. */
  enum Purpose {
    /** A paragraph, list or quotation. It stays if new words begin in it. */
    BLOCK,
    /** Emphasis. It stays only for new words that replace nothing outside it. */
    EMPHASIS,
    /** Markdown's emphasis, whose marks must also touch its words. */
    DELIMITERS,
    /** A link. It goes if its text is blanked at all, as its target may say the same. */
    LINK
  }
}
