package dev.ductus.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.DocumentReader;
import dev.ductus.documents.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PageTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final String TELLING = "I am the only woman on the night shift.";
  private static final String TYPED = "Few staff work at night.";
  private static final String COPY_ALL =
      "getSelection().selectAllChildren(text), getSelection().toString()";

  @TempDir static Path folder;
  private static Server server;
  private static Chromium tab;

  @BeforeAll
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  static void start() throws IOException {
    assumeTrue(Files.isExecutable(Chromium.BINARY), "Chromium is not installed");
    server = Serving.of(Samples.KIT).withPort(0).start();
    tab = new Chromium(folder);
  }

  @AfterAll
  static void stop() {
    if (tab != null) {
      tab.close();
    }
    if (server != null) {
      server.close();
    }
  }

  @BeforeEach
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void open() throws Exception {
    tab.open(server.address().toString());
  }

  @Test
  void aDroppedWordFileIsReviewedAndComesBackAsACleanCopy() throws Exception {
    String letter =
        Samples.example("letter.txt") + TELLING + "\n\n" + MARKUP + "\n\nRegards,\nSam Sample\n";
    tab.resize(1200, 800);
    tab.drop("#text-drop", List.of(Samples.docx(folder.resolve("Sam.docx"), "Sam Sample", letter)));
    tab.drop("#known-drop", Samples.KNOWN);
    tab.click("#mask");
    tab.await("!review.hidden");
    assertThat(tab.text("#text")).contains(MARKUP);
    assertThat(tab.text("#remaining")).contains("the only woman");
    assertThat(tab.text("#telling")).contains("may still say who you are");

    assertThat(tab.evaluate(COPY_ALL).asText()).contains("warehouse").doesNotContain("Sam");

    String changed =
        select("/^Changed/.test(s.ariaDescription) && /^[\\w ,.]+$/.test(s.textContent)");
    String rejected = tab.text(".wording:first-child span").replace("Your original", "").strip();
    assertThat(tab.text(changed)).isNotEqualTo(rejected);
    tab.click("#reject");
    settle();
    assertThat(tab.text(changed)).isEqualTo(rejected).isSubstringOf(letter);
    select("s.textContent.includes('woman')");
    tab.click("#write");
    tab.type(TYPED);
    tab.click("#use");
    settle();
    assertThat(tab.text("#remaining")).doesNotContain("the only woman");

    tab.click("#show-old");
    String shown = tab.text("#text");
    if (tab.evaluate("!withheld.hidden").asBoolean()) {
      tab.click("#download");
      assertThat(tab.text("#save-error")).startsWith("Nothing was saved");
      tab.click("#anyway");
    }
    Path copy = download("text.docx");
    DocumentFile read = DocumentReader.standard().read(copy);
    assertThat(read.format()).isEqualTo(Format.DOCX);
    assertThat(read.text()).contains(rejected, TYPED, MARKUP).isEqualToNormalizingWhitespace(shown);
    try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(copy))) {
      while (zip.getNextEntry() != null) {
        assertThat(new String(zip.readAllBytes(), UTF_8)).doesNotContain("Sam", "only woman");
      }
    }
    assertThat(
            tab.events("Network.responseReceived")
                .map(e -> e.findPath("Ductus-Risk"))
                .filter(JsonNode::isTextual))
        .map(risk -> Math.round(100 * risk.asDouble()) + " of 100")
        .containsExactly(tab.text("#after-number"));
    assertNothingWasKeptOrSentElsewhere();
    tab.click("#clear");
    Clients.awaitMetric(server, "ductus_reviews_open 0");
  }

  @Test
  void theKeyboardAloneWillDoOnAPhonesScreen() throws Exception {
    tab.resize(320, 640);
    paste("I don't think that the doors are safe. However, nobody has checked them this year.");
    tab.await("!review.hidden");
    assertThat(tab.text("#verdict")).contains("could not be measured");

    tab.tabTo("#sentence-0");
    tab.enter();
    tab.tabTo("#write");
    tab.enter();
    tab.type("The doors are blocked.");
    tab.tabTo("#use");
    tab.enter();
    settle();
    assertThat(tab.evaluate("document.documentElement.scrollWidth <= innerWidth").asBoolean())
        .as("no sideways scrolling")
        .isTrue();
    assertThat(tab.call("Accessibility.getFullAXTree", Map.of()).get("nodes"))
        .filteredOn(node -> node.at("/role/value").asText().matches("button|radio|checkbox"))
        .isNotEmpty()
        .allSatisfy(node -> assertThat(node.at("/name/value").asText()).isNotBlank());
    tab.press("Escape", 27, "");
    assertThat(tab.evaluate("document.activeElement.id").asText()).isEqualTo("sentence-0");

    assertThat(Files.readString(download("text.txt"))).startsWith("The doors are blocked. ");
    tab.click("#clear");
    Clients.awaitMetric(server, "ductus_reviews_open 0");
  }

  @Test
  void aWaitIsShownAndCanBeStopped() throws Exception {
    var blocker = Clients.begin(server, "v1/detect", Map.of("detector", "probe", "text", "wait"));
    try {
      Clients.awaitMetric(server, "ductus_requests_running 1");
      paste("Nobody has checked the doors this year.");
      tab.await("stage.textContent.startsWith('Waiting')");
      tab.click("#cancel");

      Clients.awaitMetric(server, "ductus_requests_waiting 0");
      assertThat(tab.evaluate("!start.hidden && pasted.value").asText()).startsWith("Nobody");
    } finally {
      Samples.GATE.release();
      blocker.join();
    }
  }

  private static void paste(String text) throws IOException {
    tab.tabTo("#paste summary");
    tab.enter();
    tab.tabTo("#pasted");
    tab.type(text);
    tab.tabTo("#mask");
    tab.enter();
  }

  /** Opens the editor on the first sentence {@code s} that passes, and returns its selector. */
  private static String select(String test) throws IOException {
    String script = "[...document.querySelectorAll('.sentence')].find(s => " + test + ").id";
    String selector = "#" + tab.evaluate(script).asText();
    tab.click(selector);
    return selector;
  }

  private static void settle() throws Exception {
    tab.await("!review.classList.contains('busy')");
  }

  private static Path download(String name) throws Exception {
    tab.tabTo("#download");
    tab.enter();
    Path file = folder.resolve(name);
    Clients.await(name, () -> Files.exists(file) && Files.size(file) > 0);
    return file;
  }

  private static void assertNothingWasKeptOrSentElsewhere() throws IOException {
    String kept =
        """
        (async () => localStorage.length + sessionStorage.length + document.cookie.length
            + (await caches.keys()).length + (await indexedDB.databases()).length)()
        """;
    assertThat(tab.evaluate(kept).asText()).isEqualTo("0");
    assertThat(tab.events("Runtime.exceptionThrown")).isEmpty();
    assertThat(tab.events("Network.requestWillBeSent").map(e -> e.at("/request/url").asText()))
        .isNotEmpty()
        .allMatch(url -> url.startsWith(server.address().toString()) && !url.endsWith("/x"));
    assertThat(tab.events("Network.responseReceived").map(e -> e.at("/response/headers")))
        .allSatisfy(
            headers -> {
              assertThat(headers.path("Cache-Control").asText()).isEqualTo("no-store");
              assertThat(headers.path("Content-Security-Policy").asText())
                  .startsWith("default-src 'none'");
            });
  }
}
