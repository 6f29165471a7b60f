package dev.ductus.documents;

import static dev.ductus.documents.Samples.edit;
import static dev.ductus.documents.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class RewriteTest {
  private static final String MARKDOWN =
      """
      # We don't stop

      I **don't** know `don't` or [don't](http://x.org/don't "don't"), and
      we do *not* care &amp; don't \\*mind\\*.[^1]

      - They don't
        see <kbd>don't</kbd> it.

      > Others don't.

      ```
      don't
      ```

      | a | don't |
      |---|---|
      | b \\| c | d |

      [^1]: Notes don't lie.
      """;
  private static final String HTML =
      """
      <!doctype html><title>don't</title><P class=a title="don't">I <b>don't</b> know
        <code>don't</code> or <a href="don't">don't</a>, and we do <i>not</i> care &amp; don&#39;t
      <ul><li>They don't<li>see it</ul><pre>don't</pre><!-- don't -->
      """;

  @Test
  void markdownKeepsItsCodeLinksAndMarkup() {
    Rewrite rewrite = edit(read("a.md", MARKDOWN), "don't", "do not", "do not", "don't");
    assertThat(rewrite.text())
        .isEqualTo(MARKDOWN.replaceAll("(?<=We |\\*\\*|; |They |\\| |Notes )don't", "do not"));
    assertThat(rewrite.warnings()).isEmpty();
  }

  @Test
  void htmlKeepsItsCodeLinksAndMarkup() {
    Rewrite rewrite = edit(read("a.html", HTML), "don't", "do not", "do not", "don't");
    assertThat(rewrite.text())
        .isEqualTo(HTML.replaceAll("(?<=<b>|They )don't|don&#39;t", "do not"));
  }

  @Test
  void newTextCannotBecomeMarkup() {
    assertThat(edit(read("a.html", "<p>a b</p>"), "b", "<i>&’").text())
        .isEqualTo("<p>a &lt;i&gt;&amp;&#8217;</p>");
    assertThat(edit(read("a.md", "a b"), "b", "*c* [d]").text()).isEqualTo("a \\*c\\* \\[d\\]");
  }

  @Test
  void textGoesBesideALinkAndNotIntoIt() {
    assertThat(edit(read("a.md", "[Here](u)"), "^", "See ", "$", ".").text())
        .isEqualTo("See [Here](u).");
    assertThat(edit(read("a.html", "<p><a href=u>Here</a>"), "^", "See ", "$", ".").text())
        .isEqualTo("<p>See <a href=u>Here</a>.");
  }

  @Test
  void aWrappedTextStaysWrappedAndKeepsItsLineEnds() {
    String text =
        "We went down to the harbour in order\r\n  to see the boats come in from the\r\n  sea.\r\n";
    DocumentFile file = read("a.txt", text);
    assertThat(edit(file, "in order to", "so as to").text())
        .isEqualTo(text.replace("in order", "so as"));
    int start = file.document().text().indexOf("boats");
    assertThat(file.locate(new Span(start, start + 5)).of(text)).isEqualTo("boats");
  }

  @Test
  void newWhiteSpaceMakesNoCodeBlockOrLineBreak() {
    DocumentFile file = read("a.md", "One.\nTwo. Three.\n\nFour.\n");
    assertThat(edit(file, "(?m)^(?=\\w)", "\t", " ", "  ").text())
        .isEqualTo("One.\nTwo.  Three.\n\nFour.\n");
  }

  @Test
  void anotherDocumentIsRefused() {
    assertThatThrownBy(() -> read("a.txt", "One.").rewrite(Document.of("Two.")))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Property(tries = 300, seed = "11")
  void anyEditsOfWordsReadBackAndAreReportedInTheFilesOffsets(@ForAll long seed) {
    Random random = new Random(seed);
    DocumentFile file =
        switch (random.nextInt(3)) {
          case 0 -> read("a.md", MARKDOWN);
          case 1 -> read("a.html", HTML);
          default -> read("a.txt", Samples.wrapped(Samples.LETTER, 50, " ").replace("\n", "\r\n"));
        };
    Document document = file.document();
    List<MatchResult> words =
        Pattern.compile("[\\w']+").matcher(document.text()).results().toList();
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      int first = random.nextInt(words.size());
      int last = Math.min(words.size() - 1, first + random.nextInt(3));
      String text = List.of("so", "a <b> & c", "x_y *z* é", "one two three").get(random.nextInt(4));
      edits.add(
          Edit.of(new Span(words.get(first).start(), words.get(last).end()), text, Samples.REASON));
    }
    Document edited =
        document.apply(Edit.compatible(edits.stream().filter(document::allows).toList()));
    Rewrite rewrite = file.rewrite(edited);

    assertThat(read(file.name(), rewrite.bytes()).document().text())
        .isEqualToNormalizingWhitespace(edited.text());
    assertThat(Samples.replayed(file, rewrite)).isEqualTo(rewrite.text());
    if (file.format() == Format.HTML) {
      assertThat(tags(rewrite.text())).isEqualTo(tags(HTML));
    }
  }

  private static List<String> tags(String html) {
    return Jsoup.parse(html).stream().map(Element::tagName).toList();
  }
}
