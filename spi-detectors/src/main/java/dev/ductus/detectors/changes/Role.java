package dev.ductus.detectors.changes;

/** What a unit is. Only prose is evidence of who wrote a document. */
public enum Role {
  /** The writer's own words. */
  PROSE,
  /** Another's words, marked as such. */
  QUOTATION,
  /** A title or heading. */
  HEADING,
  /** Program code, a table, or anything else that is not running text. */
  CODE,
  /** An entry of a bibliography, or a note that cites a source. */
  REFERENCE
}
