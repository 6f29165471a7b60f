package dev.ductus.server;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a {@code POST} to one path does.
 *
 * @param schema the answer's name in {@code openapi.json}
 * @param work answers each form, of which only a batch has several
 */
record Route(
    String path,
    String summary,
    List<Field> required,
    List<Field> optional,
    String schema,
    Manner manner,
    Function<List<Form>, List<Answer>> work) {
  /** How a request is run. */
  enum Manner {
    /** In its turn. */
    QUEUED,
    /** In its turn, with any that wait and differ from it only in their text. */
    BATCHED,
    /** In its turn, with lines of progress before the answer. */
    FOLLOWED,
    /** At once, since it is small and must not be refused when the server is busy. */
    IMMEDIATE
  }

  static Route job(
      String name,
      String summary,
      List<Field> required,
      List<Field> optional,
      Function<Form, Answer> work) {
    return new Route(
        "/v1/" + name,
        summary,
        required,
        optional,
        "Report",
        Manner.QUEUED,
        forms -> forms.stream().map(work).toList());
  }

  Route answering(String other) {
    return new Route(path, summary, required, optional, other, manner, work);
  }

  Route run(Manner other) {
    return new Route(path, summary, required, optional, schema, other, work);
  }

  List<Field> fields() {
    return Stream.concat(required.stream(), optional.stream()).toList();
  }
}
