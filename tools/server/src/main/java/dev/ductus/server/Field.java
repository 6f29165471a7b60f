package dev.ductus.server;

/** Something that a request may hold. */
record Field(String name, Shape shape, String description) {
  /** Each is also a schema in {@code openapi.json}, under its name in lower case. */
  enum Shape {
    TEXT("a string, or a file with 'name' and 'base64'"),
    TEXTS("a list of strings or files"),
    CORPUS("an object with a list of texts for each writer"),
    STRING("a string"),
    STRINGS("a list of strings"),
    FLAG("true or false"),
    INTEGER("a whole number"),
    OPTIONS("an object of strings, numbers and switches"),
    BOUNDS("an object with a number for each metric"),
    CHOICES("an object with a wording's number, or a string, for each passage's number");

    final String expected;

    Shape(String expected) {
      this.expected = expected;
    }
  }

  static final Field TEXT = new Field("text", Shape.TEXT, "The text.");
  static final Field FORMAT =
      new Field("format", Shape.STRING, "Such as text or markdown, where its name does not tell.");
  static final Field LINES =
      new Field("lines", Shape.FLAG, "Take each line for a text, and answer in JSON Lines.");
  static final Field KNOWN = new Field("known", Shape.TEXTS, "One writer's texts or profiles.");
  static final Field METHOD = new Field("method", Shape.STRING, "ID or ID:KEY=VALUE,...");
  static final Field OPTIONS = new Field("options", Shape.OPTIONS, "The operator's options.");
}
