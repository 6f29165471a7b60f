package dev.ductus.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Deadline;
import dev.ductus.Toolkit;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The work that one request asks for. Its files are not read until it runs. */
final class Call {
  /** A longer text fills a model's batch by itself. */
  private static final int LARGEST_BATCHED = 8192;

  final TaskProgress progress = new TaskProgress();

  private final Toolkit kit;
  private final Serving.Setup setup;
  private final Route route;
  private final String type;
  private final byte[] body;

  /** All the fields but the text, if it may be batched with calls that have the same. */
  private volatile @Nullable ObjectNode terms;

  Call(Toolkit kit, Serving.Setup setup, Route route, String type, byte[] body) {
    this.kit = kit;
    this.setup = setup;
    this.route = route;
    this.type = type;
    this.body = body;
    if (route.manner() == Route.Manner.BATCHED && body.length <= LARGEST_BATCHED) {
      terms = values().without(Field.TEXT.name());
    }
  }

  /** Any other body is taken for JSON, since curl and Python call theirs a form unless told. */
  private ObjectNode values() {
    return type.toLowerCase(Locale.ROOT).startsWith("multipart/form-data")
        ? MultipartBody.read(type, body)
        : Json.read(body);
  }

  boolean joins(Call other) {
    ObjectNode own = terms;
    return own != null && route.equals(other.route) && own.equals(other.terms);
  }

  /** Keeps it out of any later batch. */
  void separate() {
    terms = null;
  }

  Answer run() {
    return runWith(List.of()).get(0);
  }

  /** Returns its own answer, and then those of calls that it {@linkplain #joins joins}. */
  List<Answer> runWith(List<Call> others) {
    Supplier<List<Answer>> work = () -> answer(Stream.concat(Stream.of(this), others.stream()));
    Duration limit = setup.timeout;
    return progress.follow(
        limit == null ? work : () -> Deadline.within(limit, work), kit.settings().progress());
  }

  private List<Answer> answer(Stream<Call> calls) {
    List<Form> forms = calls.map(call -> new Form(route, call.values(), setup.reader)).toList();
    List<Answer> answers = route.work().apply(forms);
    return IntStream.range(0, forms.size())
        .mapToObj(i -> answers.get(i).withWarnings(forms.get(i).warnings()))
        .toList();
  }
}
