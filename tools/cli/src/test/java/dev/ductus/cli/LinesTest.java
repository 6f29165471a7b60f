package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
  private static final String EXPAND = "apply --classic --step contractions:direction=expand";
  private static final String HEADER = "id,text,status,note\r\n";

  @TempDir Path folder;

  /** A pipe whose writer sends the next piece only when the reader waits for it. */
  private static InputStream feed(Iterator<String> pieces, Runnable onWait) {
    return new InputStream() {
      @Override
      public int read() {
        throw new UnsupportedOperationException();
      }

      @Override
      public int read(byte[] into, int at, int room) {
        onWait.run();
        if (!pieces.hasNext()) {
          return -1;
        }
        byte[] piece = pieces.next().getBytes(UTF_8);
        System.arraycopy(piece, 0, into, at, piece.length);
        return piece.length;
      }
    };
  }

  private static int run(InputStream in, OutputStream out, String command) {
    PrintStream buffered = new PrintStream(new BufferedOutputStream(out), false, UTF_8);
    return Main.run(
        new Terminal(in, buffered, new PrintStream(OutputStream.nullOutputStream(), false, UTF_8)),
        command.split(" "));
  }

  /** Returns how many lines had been flushed each time that the command waited for input. */
  private static List<Long> answeredAtEachWait(String command, String... pieces) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Long> answered = new ArrayList<>();
    InputStream in =
        feed(List.of(pieces).iterator(), () -> answered.add(out.toString(UTF_8).lines().count()));
    assertThat(run(in, out, command)).isZero();
    return answered;
  }

  private static Cli pipe(String input, String command) {
    return Cli.pipe(input, (Object[]) command.split(" "));
  }

  private Cli expand(String name, byte[] content, String... options) throws IOException {
    Path file = Files.write(folder.resolve(name), content);
    return Cli.run(
        Stream.concat(
                Stream.of((EXPAND + " --lines").split(" ")),
                Stream.concat(Stream.of(options), Stream.of(file)))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {EXPAND, "detect formality --classic --json", "embed --classic"})
  void whatHasArrivedIsAnsweredBeforeMoreIsAwaited(String command) {
    assertThat(answeredAtEachWait(command + " --lines", "One.\n", "Two.\n\nFo", "ur.\r\n", "Five."))
        .containsExactly(0L, 1L, 3L, 4L, 4L);
  }

  @Test
  void aRowIsAnsweredWhileTheNextOnesQuotedFieldIsOpen() {
    assertThat(
            answeredAtEachWait(
                EXPAND + " --records csv --json", "id,text\n1,One.\n2,\"Two,\n", "still.\"\n"))
        .containsExactly(0L, 1L, 2L);
  }

  @Test
  void endlessInputStopsWhenNobodyReadsTheAnswers() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    assertThat(
            run(
                feed(Stream.generate(() -> "Again.\n").iterator(), () -> {}),
                closed,
                EXPAND + " --lines"))
        .isEqualTo(1);
  }

  @Test
  void idsOfAnyTypeComeBackAndABadRecordKeepsItsPlace() {
    Cli run =
        pipe(
            """
            {"id": 12345678901234567890, "text": "It's here.\\nIt's late."}
            {"id": "b", "text": "secret

            {"id": 1.50, "text": null}
            {"post_id": "007", "body": "We're done."}
            """,
            EXPAND + " --records jsonl");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out().lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith(
                        "{\"id\":12345678901234567890,\"text\":\"It is here.\\nIt is late.\""),
            line ->
                assertThat(line).startsWith("{\"id\":null,\"error\":\"standard input: line 2: "),
            line -> assertThat(line).startsWith("{\"id\":1.50,\"error\":"),
            line -> assertThat(line).startsWith("{\"id\":\"007\",\"text\":\"We are done.\""));
    assertThat(run.err()).contains("line 2", "line 4").doesNotContain("secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void aSpreadsheetsFileGivesTheSameRows(String charset) throws IOException {
    String mark = charset.startsWith("UTF") ? "\uFEFF" : "";
    String table =
        """
        Comments, March\r
        \r
        ID;Who;Comment\r
        007;x;"It's a café;
        it's ""fine""."\r
        ;;\r
        8;y;=1+1\r
        """;
    Cli run = expand("posts.csv", (mark + table).getBytes(Charset.forName(charset)));
    assertThat(run.out())
        .isEqualTo(
            "\uFEFF"
                + HEADER
                + "007,\"It is a café;\n"
                + "it is \"\"fine\"\".\",changed,\r\n"
                + "8,'=1+1,already-fine,\r\n");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r"})
  void aBrokenRowTakesNoOtherWithIt(String end) {
    String table =
        "id,text\n1,\"Never closed\n2,Plain.\n3,\"It's here.\"\n4,One, two\n5\n6,\"Open\n7,Last.";
    Cli run = pipe(table.replace("\n", end), EXPAND + " --records csv");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out().replaceAll("failed: standard input: line \\d: has ", "").lines())
        .containsExactly(
            HEADER.strip(),
            "1,,,a quoted field that does not end properly",
            "2,Plain.,already-fine,",
            "3,It is here.,changed,",
            "4,,,more fields than the header",
            "5,,,fewer fields than the header",
            "6,,,a quoted field that does not end properly",
            "7,Last.,already-fine,");
  }

  @Test
  void betweenTabsAQuotationMarkMayStandAsItIs() {
    assertThat(
            pipe(
                    "key\tsaid\n1\t\"No\" it's not.\n",
                    EXPAND + " --records csv --text-field said --id-field key")
                .out())
        .isEqualTo(HEADER + "1,\"\"\"No\"\" it is not.\",changed,\r\n");
  }

  @Test
  void aDetectorsColumnsDoNotDependOnTheFirstRow() {
    List<String> rows =
        pipe(
                "id,text\n1,a,b\n2,Thank you for the report.\n",
                "detect toxicity --classic --records csv")
            .out()
            .lines()
            .toList();
    assertThat(rows.get(0)).startsWith("id,toxicity,").endsWith(",note");
    assertThat(rows.get(1)).startsWith("1,,");
    assertThat(rows.get(2)).startsWith("2,0.");
  }

  @Test
  void aRecordsAbuseIsWithheldAsALinesIs() {
    Cli run =
        pipe(
            "{\"id\": 1, \"text\": \"I will kill you.\"}",
            "rewrite --to civil --classic --records jsonl");
    assertThat(run.out()).startsWith("{\"id\":1,\"text\":null,");
    assertThat(run.status()).isEqualTo(4);
  }

  @Test
  void pairsOfRecordsMustShareTheirId() throws IOException {
    Path before =
        Files.writeString(folder.resolve("a.csv"), "id,text\n1,The mill is shut.\n2,Two.\n");
    Path after =
        Files.writeString(
            folder.resolve("b.jsonl"),
            "{\"id\":1,\"text\":\"The mill is shut.\"}\n{\"id\":3,\"text\":\"Two.\"}\n");
    Cli run = Cli.run("score", "meaning", before, after, "--lines", "--classic");
    assertThat(run.out()).startsWith("id,score,note\r\n1,").contains("\r\n2,,", "another id");
    assertThat(run.status()).isEqualTo(3);
  }

  @Test
  void aFileThatIsNoTableIsReadByLinesWhateverItsName() throws IOException {
    Cli bare = expand("notes.csv", "It's one, two.\nIt's three.\n".getBytes(UTF_8));
    assertThat(bare.out()).isEqualTo("It is one, two.\nIt is three.\n");
    assertThat(bare.err()).contains("has no header with 'text'");
    assertThat(expand("notes.csv", "id,text\n".getBytes(UTF_8), "--format", "text").out())
        .isEqualTo("id,text\n");
    assertThat(expand("notes.md", "It's *here*.\n".getBytes(UTF_8)).out())
        .isEqualTo("It is here.\n");
    assertThat(pipe("a,b\n", EXPAND + " --records csv").status()).isEqualTo(2);
    assertThat(pipe("{\"text\": \"Hi.\"}\n", EXPAND + " --lines").err())
        .contains("--records jsonl");
  }

  @Test
  void aLinePastALimitFailsAlone() {
    Cli run =
        pipe(
            "It's a.\n" + "long ".repeat(30_000) + "\nNot \0 text.\nIt's b.",
            EXPAND + " --lines --limit line=20");
    assertThat(run.out()).isEqualTo("It is a.\n\n\nIt is b.\n");
    assertThat(run.err()).contains("line 2: has a line of more than 20", "line 3: is not text");
    assertThat(run.status()).isEqualTo(3);
    assertThat(pipe("It's a.\nIt's b.\n", EXPAND + " --lines --limit file=9").status())
        .isEqualTo(2);
  }

  @Test
  void aLateLineMayBeTheFirstToShowTheEncoding() throws IOException {
    String text = "-".repeat(70_000) + "\nIt's a café.\n";
    assertThat(expand("old.txt", text.getBytes(Charset.forName("windows-1252"))).out())
        .endsWith("\nIt is a café.\n");
    assertThat(expand("data.bin", new byte[] {1, 2, 3, 4, 5, 6, 7, '\n'}).status()).isEqualTo(2);
  }

  @Test
  void aProtectedPhraseThatNoLineHasIsNamed() {
    assertThat(pipe("It's a.\nIt's b.\n", EXPAND + " --lines --protect b --protect zebra").err())
        .contains("'zebra' does not occur")
        .doesNotContain("'b'");
  }
}
