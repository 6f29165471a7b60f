package dev.ductus.server;

import static dev.ductus.server.Clients.json;
import static dev.ductus.server.Clients.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.documents.DocumentReader;
import dev.ductus.jobs.MaskReview;
import dev.ductus.jobs.Masking;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class ReviewRoutesTest {
  private static final String CHOOSE = "v1/review/choose";
  private static final Server SERVER = Serving.of(Samples.KIT).withPort(0).start();

  @AfterAll
  static void stop() {
    SERVER.close();
  }

  private static String drawn(JsonNode review) {
    StringBuilder text = new StringBuilder();
    review
        .get("blocks")
        .forEach(block -> block.get("pieces").findValuesAsText("text").forEach(text::append));
    return text.toString();
  }

  @Test
  void whatIsDrawnIsWhatIsDownloadedAndNoChoiceOutlivesItsRequest() {
    String text =
        "I don't like \"Plan 𝐁\" - at all.  It's late. We can't stay.\n\nCall Tom Example.\n\n"
            + "Regards,\nSam Sample";
    JsonNode first =
        json(
            post(
                SERVER,
                "v1/review",
                Map.of("text", text, "me", "Sam Sample", "method", "mask:steps=contractions")));
    String id = first.get("id").asText();
    var choices = Map.of("0", 0, "1", "", "2", "So says Sam Sample.");

    JsonNode chosen = json(post(SERVER, CHOOSE, Map.of("id", id, "choices", choices)));
    var copy = post(SERVER, CHOOSE, Map.of("id", id, "choices", choices, "download", true));

    assertThat(drawn(first)).isEqualTo(first.at("/report/text").asText());
    assertThat(drawn(chosen)).isEqualTo(copy.body()).contains("So says [").doesNotContain("late");
    assertThat(drawn(json(post(SERVER, CHOOSE, Map.of("id", id))))).isEqualTo(drawn(first));
    for (var bad : List.of(Map.of("9", 0), Map.of("0", 99), Map.of("0", true))) {
      assertThat(post(SERVER, CHOOSE, Map.of("id", id, "choices", bad)).statusCode())
          .isEqualTo(400);
    }
    assertThat(post(SERVER, "v1/review/keep", Map.of("id", id)).statusCode()).isEqualTo(200);
    post(SERVER, "v1/review/close", Map.of("id", id));
    assertThat(post(SERVER, CHOOSE, Map.of("id", id)).statusCode()).isEqualTo(410);
  }

  @Test
  void aWithheldCopyIsGivenOnlyToWhoeverInsists() throws IOException {
    List<String> known =
        List.of(
            Samples.example("known/walk.txt"),
            Samples.example("known/library.txt"),
            Samples.example("known/allotment.txt"));
    Map<String, Object> unmasked =
        Map.of("text", Samples.example("letter.txt"), "known", known, "method", "spelling");
    String id = json(post(SERVER, "v1/review", unmasked)).get("id").asText();

    var held = post(SERVER, CHOOSE, Map.of("id", id, "download", true));
    var given = post(SERVER, CHOOSE, Map.of("id", id, "download", true, "allowPartial", true));

    assertThat(held.statusCode()).isEqualTo(422);
    assertThat(held.body()).doesNotContain("forklifts have");
    assertThat(given.body()).contains("forklifts have");
    assertThat(Double.valueOf(given.headers().firstValue("Ductus-Risk").orElseThrow()))
        .isGreaterThan(0.5);
  }

  @Test
  void aTextTooLongToReviewIsRefusedBeforeItIsMasked() {
    var refused = post(SERVER, "v1/review", Map.of("text", "A word. ".repeat(13_000)));

    assertThat(json(refused).path("status").asInt()).isEqualTo(413);
  }

  @Test
  void reviewsAreFewAndExpireUnasked() throws Exception {
    byte[] text = "The doors are blocked.".getBytes(StandardCharsets.UTF_8);
    MaskReview review = Masking.of(Samples.KIT).review(DocumentReader.standard().read("a", text));
    try (ReviewStore full = new ReviewStore(ReviewStore.LIFETIME);
        ReviewStore brief = new ReviewStore(Duration.ofMillis(50))) {
      List<String> ids =
          Stream.generate(() -> full.add(() -> review)).limit(ReviewStore.MOST).toList();
      brief.add(() -> review);

      assertThatThrownBy(() -> full.add(() -> review)).hasMessageContaining("Too many");
      assertThat(ids).doesNotHaveDuplicates().allMatch(id -> full.get(id).equals(review));
      Clients.await("the expiry", () -> brief.size() == 0);
    }
  }
}
