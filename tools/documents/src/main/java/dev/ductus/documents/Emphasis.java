package dev.ductus.documents;

/** The ways of setting words off that a clean copy keeps, outermost first. */
enum Emphasis {
  QUOTED,
  STRONG,
  ITALIC,
  STRUCK,
  UNDERLINED,
  SUPERSCRIPT,
  SUBSCRIPT,
  CODE
}
