package dev.ductus.cli;

import static dev.ductus.cli.DocumentCommandsTest.CLERK;
import static dev.ductus.cli.DocumentCommandsTest.EXPAND;
import static dev.ductus.cli.DocumentCommandsTest.LETTER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ReportPrinterTest {
  private static final String MARKUP = "</td><img src=x><script>document.title=1</script>";
  private static final Path CHROMIUM = Path.of("/usr/bin/chromium");

  @TempDir Path folder;
  private Path text;
  private Path report;

  @BeforeEach
  void writeATextThatLooksLikeMarkup() throws IOException {
    text =
        Files.writeString(
            folder.resolve("a&b.txt"), Files.readString(LETTER) + "\n" + MARKUP + "\u202E");
    report = folder.resolve("report.html");
  }

  private Document page(Cli run) throws IOException {
    assertThat(run.status()).as(run.err()).isZero();
    Document page = Jsoup.parse(report);
    assertThat(page.select("script, img, [src], link:not([href^=data:]), a:not([href^=#])"))
        .isEmpty();
    assertThat(page.text()).contains("a&b.txt").doesNotContain("\u202E");
    return page;
  }

  @Test
  void aRewriteStandsBesideItsSourceWithReasons() throws IOException {
    Document page = page(Cli.run("apply", text, EXPAND, "--html", report));
    assertThat(page.select(".diff tbody tr")).hasSize(5);
    assertThat(page.expectFirst("td:eq(0)").text()).startsWith("I don't usually");
    assertThat(page.expectFirst("td:eq(1)").text()).startsWith("I do not usually");
    assertThat(page.expectFirst(".why").text()).contains("contraction");
    assertThat(page.text()).contains(MARKUP + "⟨U+202E⟩");
  }

  @Test
  void aMaskKeepsItsParagraphsInRowsAndUnderlinesNothingWhenAllOfItFallsShort() throws IOException {
    Document page =
        page(
            Cli.run(
                "mask",
                text,
                "--classic",
                "--author",
                LETTER,
                "--html",
                report,
                "--allow-partial",
                "--method",
                "mask:steps=typography"));
    assertThat(page.expectFirst(".verdict").text()).startsWith("Not done well enough");
    assertThat(page.select(".diff tbody tr")).hasSize(5);
    assertThat(page.select("u")).isEmpty();
    assertThat(page.select(".bar")).hasSize(2);
  }

  @Test
  void aVerificationHasItsScaleAndItsEvidenceInTheText() throws IOException {
    Document page =
        page(
            Cli.run(
                "verify",
                text,
                "--option=fallback=posts",
                "--classic",
                "--html",
                report,
                "--known",
                CLERK));
    assertThat(page.select(".scale span")).hasSize(9);
    assertThat(page.select(".prose mark")).isNotEmpty();
    assertThat(page.expectFirst(".prose").text()).contains(MARKUP);
  }

  @Test
  void changesColourTheTextUnderAStripOfProbabilities() throws IOException {
    Files.writeString(text, Files.readString(CLERK) + "\n" + Files.readString(text));
    Document page = page(Cli.run("changes", text, "--classic", "--html", report));
    assertThat(page.select(".strip a")).hasSize(8);
    assertThat(page.select(".strip i")).hasSize(7);
    assertThat(page.select(".prose [data-name]").eachAttr("data-name"))
        .containsExactly("Different style");
    assertThat(page.expectFirst(".prose").text()).contains(MARKUP);
  }

  @Test
  void clustersAreATreeWithLikeTextsTogether() throws IOException {
    Document page = page(Cli.run("cluster", text, CLERK, LETTER, "--classic", "--html", report));
    assertThat(page.expectFirst("figure svg").text()).contains("Cluster analysis", "a&b");
    assertThat(page.expectFirst("section:contains(Group 1) p").text())
        .contains("a&b.txt", "letter.txt")
        .doesNotContain("clerk");
  }

  @Test
  @Timeout(120)
  void aBrowserShowsTheTextAsTextAndAsksForNothingElse() throws Exception {
    assumeTrue(Files.isExecutable(CHROMIUM), "Chromium is not installed");
    Cli.run("apply", text, EXPAND, "--html", report);
    List<String> requests = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            requests.add(exchange.getRequestURI().getPath());
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            Files.copy(report, exchange.getResponseBody());
          }
        });
    server.start();
    Path shown = folder.resolve("shown.html");
    Process browser =
        new ProcessBuilder(
                CHROMIUM.toString(),
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + folder.resolve("browser"),
                "--dump-dom",
                "http://127.0.0.1:" + server.getAddress().getPort() + "/report")
            .redirectOutput(shown.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(browser.waitFor()).isZero();
    } finally {
      browser.destroyForcibly();
      server.stop(0);
    }
    Document page = Jsoup.parse(Files.readString(shown, UTF_8));
    assertThat(page.title()).isEqualTo("Before and after");
    assertThat(page.text()).contains("the café", MARKUP);
    assertThat(requests).containsExactly("/report");
  }
}
