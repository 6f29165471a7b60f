package dev.ductus.documents;

import static dev.ductus.documents.Samples.bylines;
import static dev.ductus.documents.Samples.omitted;
import static dev.ductus.documents.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.Byline.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is prose in HTML and Markdown, and what is said of the rest. */
class MarkupReadingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p style='color:red; DISPLAY : None !important'>Unseen</p>",
        "<span style='visibility:hidden'>Unseen</span>",
        "<span style='font-size:0px'>Unseen</span>",
        "<div style='position:absolute;left:-9999px'>Unseen</div>",
        "<span style='mso-hide:all'>Unseen</span>",
        "<style>/* x */ h1, .a {display:none}</style><p class='b a'>Unseen</p>",
        "<style>@media screen { div > #a {opacity:0} }</style><div><p id=a>Unseen</p></div>",
        "<dialog>Unseen</dialog>",
        "<video>Unseen</video>",
        "<datalist><option>Unseen</datalist>",
        "<del>Unseen</del>"
      })
  void whatAPageHidesIsLeftOutAndListed(String hidden) {
    DocumentFile file = read("a.html", "<p>Seen.</p>" + hidden);
    assertThat(file.document().text()).isEqualTo("Seen.");
    assertThat(file.omissions()).map(Omission::text).contains("Unseen");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<style>@media print { .a {display:none} }</style><p class=a>Seen.",
        "<style>.a {display:none} .a.b {display:block} .a:hover {opacity:0}</style><p class='a"
            + " b'>Seen.",
        "<div style='font-size:0'><p style='font-size:10pt;opacity:0.5'>Seen.</div>",
        "<header><p>Seen.",
        "<dialog open>Seen.</dialog>"
      })
  void whatAPageShowsIsRead(String page) {
    assertThat(read("a.html", page).document().text()).isEqualTo("Seen.");
  }

  @Test
  void aPageSaysWhoWroteIt() {
    DocumentFile file =
        read(
            "a.html",
            """
            <meta name="DC.creator" content="Sam One"><meta name=generator content=Editor>
            <!--[if gte mso 9]><xml><o:LastAuthor>Sam Two</o:LastAuthor></xml><![endif]-->
            <header><h1>Title</h1><p>Sam
              Four</p><p>Desk 5</p></header>
            <p>By <a rel=author href="mailto:sam@example.org">Sam Three</a>.
            <img src="file:///Users/ssample/a.png" alt="A door"><img src="https://x.org/home/page/a.png">
            <blockquote>Words.<footer>A poet</footer></blockquote>
            <address>1 Sample Street</address>
            """);
    assertThat(file.document().text()).isEqualTo("Title\n\nBy Sam Three.\n\nWords.\n\nA poet");
    assertThat(bylines(file, Origin.AUTHOR_FIELD))
        .containsExactly("Sam One", "Sam Two", "Sam Three", "sam@example.org", "ssample");
    assertThat(bylines(file, Origin.MARGIN)).containsExactly("Sam Four\nDesk 5", "1 Sample Street");
    assertThat(omitted(file, "picture")).contains("A door\nfile:///Users/ssample/a.png");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "---\ntitle: T\nauthor: \"Sam Sample\"\nemail: sam@example.org\n---",
        "---\n# draft\nauthors: [Sam Sample, 'sam@example.org']\ntags:\n- x\n---",
        """
        ---
        author:
          - name: Sam Sample
            affiliation: Works
            email: sam@example.org
        ...\
        """,
        "---\nauthor:\n- Sam Sample\n- sam@example.org\nname: Report\n---",
        "+++\ntitle = 'T'\n[author]\nname = 'Sam Sample'\nemail = 'sam@example.org'\n+++",
        "% Title\n% Sam Sample; sam@example.org\n% May"
      })
  void frontMatterSaysWhoWroteIt(String matter) {
    DocumentFile file = read("a.md", matter + "\n\nWords.\n");
    assertThat(file.document().text()).isEqualTo("Words.");
    assertThat(bylines(file, Origin.AUTHOR_FIELD)).containsExactly("Sam Sample", "sam@example.org");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\t", "    ", "        ", "\t\t"})
  void indentedParagraphsAreProseAndIndentedCodeIsNot(String indent) {
    DocumentFile file =
        read(
            "a.md",
            """
            It follows.

            >>Dear all,

            >>I *don't* think that
            >>it is safe.

            So:

            >>for (int i : all) {
            >>  check(i);
            >>}

            Or:

            >>make install

            Yours,

            >>Sam Sample
            """
                .replace(">>", indent));
    assertThat(file.document().text())
        .isEqualTo(
            """
            It follows.

            Dear all,

            I don't think that it is safe.

            So:

            Or:

            Yours,

            Sam Sample\
            """);
    assertThat(omitted(file, "code block")).hasSize(2);
    assertThat(Samples.edit(file, "don't", "do not").text()).contains(indent + "I *do not* think");
  }

  @Test
  void markdownListsWhatItDoesNotShow() {
    DocumentFile file =
        read(
            "a.md",
            """
            [Write](mailto:sam@example.org "Tip") ![Sam's desk](/home/ssample/a.png) <!-- Draft -->
            to <span hidden>not *this*</span>me.

            [spare]: https://example.org/?u=1
            [^lost]: Never cited.
            """);
    assertThat(file.document().text()).isEqualToNormalizingWhitespace("Write to me.");
    assertThat(file.omissions())
        .containsExactly(
            new Omission("link target", "mailto:sam@example.org\nTip"),
            new Omission("picture", "Sam's desk\n/home/ssample/a.png"),
            new Omission("comment", "Draft"),
            new Omission("hidden text", "not *this*"),
            new Omission("link target", "[spare]: https://example.org/?u=1"),
            new Omission("unused note", "[^lost]: Never cited."));
    assertThat(bylines(file, Origin.AUTHOR_FIELD)).containsExactly("ssample");
  }

  @ParameterizedTest
  @ValueSource(strings = {"letter.docx", "letter.odt", "letter.pdf"})
  void aRunningHeadIsAByline(String name) {
    DocumentFile file = read(name, Samples.stored(name)).scrubbed();
    assertThat(bylines(file, Origin.MARGIN)).contains("Letter to the council");
    assertThat(omitted(file, "header")).contains("Letter to the council");
  }
}
