package dev.ductus.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Ints;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.MaskReport;
import dev.ductus.jobs.MaskReview;
import dev.ductus.jobs.Masking;
import dev.ductus.server.Field.Shape;
import dev.ductus.spi.Cancellation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;

/**
 * The page's routes. The server keeps only what masking proposed, and each request brings all of
 * the person's choices. So a review never grows, and a download holds what its request says.
 */
final class ReviewRoutes {
  /** Each choice has the whole text judged again, and a person is waiting. */
  private static final int LONGEST_TEXT = 100_000;

  private static final Field ID = new Field("id", Shape.STRING, "The review's id.");
  private static final Field CHOICES =
      new Field("choices", Shape.CHOICES, "Every choice so far. An empty string deletes.");
  private static final Field KEEP_TYPING =
      new Field("keepTyping", Shape.FLAG, "Keep the writer's quotes, dashes and spelling.");

  private final Function<Form, Masking> masking;
  private final ReviewStore store;

  ReviewRoutes(Function<Form, Masking> masking, ReviewStore store) {
    this.masking = masking;
    this.store = store;
  }

  List<Route> routes() {
    return List.of(
        Route.job(
                "review",
                "Masks a text for a person to go through. Lines of progress may come first.",
                List.of(Field.TEXT),
                EditingRoutes.MASKING,
                this::open)
            .answering("Review")
            .run(Route.Manner.FOLLOWED),
        Route.job(
                "review/choose",
                "Judges a review as the choices leave it, or gives its clean copy.",
                List.of(ID),
                List.of(CHOICES, KEEP_TYPING, EditingRoutes.DOWNLOAD, EditingRoutes.ALLOW_PARTIAL),
                this::choose)
            .answering("Review"),
        byId("review/keep", "Keeps a review for another half hour.", store::get),
        byId("review/close", "Forgets a review.", store::remove));
  }

  private static Route byId(String name, String summary, Consumer<String> action) {
    return Route.job(
            name,
            summary,
            List.of(ID),
            List.of(),
            form -> {
              action.accept(form.string(ID).orElseThrow());
              return Answer.json("{}");
            })
        .run(Route.Manner.IMMEDIATE);
  }

  private Answer open(Form form) {
    DocumentFile text = form.text(Field.TEXT);
    if (text.document().text().length() > LONGEST_TEXT) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          String.format(
              Locale.ROOT,
              "A review takes up to %,d characters. Mask the text in parts",
              LONGEST_TEXT));
    }
    String id =
        store.add(
            () -> {
              MaskReview review = masking.apply(form).review(text);
              review.report();
              // A client that has left will never learn the id, nor close the review.
              Cancellation.check();
              return review;
            });
    return ReviewView.of(id, store.get(id), form.warnings());
  }

  private Answer choose(Form form) {
    String id = form.string(ID).orElseThrow();
    MaskReview review = store.get(id).withConventions(!form.flag(KEEP_TYPING));
    List<MaskReview.Passage> passages = review.passages();
    for (Map.Entry<String, JsonNode> choice : form.entries(CHOICES).entrySet()) {
      int passage = index(choice.getKey(), passages.size());
      JsonNode wording = choice.getValue();
      review =
          wording.isTextual()
              ? review.retype(passage, wording.textValue())
              : review.choose(
                  passage, index(wording.toString(), passages.get(passage).wordings().size()));
    }
    if (!form.flag(EditingRoutes.DOWNLOAD)) {
      return ReviewView.of(id, review, List.of());
    }
    MaskReport report = review.report();
    return report.withheld().isPresent() && !form.flag(EditingRoutes.ALLOW_PARTIAL)
        ? EditingRoutes.withheld(report)
        : EditingRoutes.file(report, review.draft(), form);
  }

  private static int index(String number, int size) {
    Integer index = Ints.tryParse(number);
    if (index == null || index < 0 || index >= size) {
      throw Form.mistyped(CHOICES);
    }
    return index;
  }
}
