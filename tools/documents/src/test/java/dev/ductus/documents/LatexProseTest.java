package dev.ductus.documents;

import static dev.ductus.documents.Samples.edit;
import static dev.ductus.documents.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ductus.BadInputException;
import dev.ductus.Byline;
import dev.ductus.Byline.Origin;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatexProseTest {
  private static final String PAPER =
      """
      % draft, don't send
      \\documentclass{article}
      \\author{Zo\\"e Sample\\\\Stores \\and Pat Test}
      \\email{zoe\\_s@example.org}
      \\begin{document}
      \\maketitle
      \\section{We don't stop}\\label{don't}
      We \\emph{don't} say ``yes''---or `no' % don't
      to $g''(t) - 1$.\\footnote{Notes don't lie.}
      \\begin{equation} a' = b % don't
        - c \\end{equation}
      \\begin{quote}Others don't.\\end{quote}
      \\begin{verbatim}
      don't $
      \\end{verbatim}
      \\end{document}
      """;

  @Test
  void onlyProseIsReadWhateverTheName() {
    DocumentFile file = read("standard input", PAPER);
    assertThat(file.document().text())
        .isEqualTo(
            """
            We don't stop

            We don't say ``yes''---or `no' to $g''(t) - 1$. \
            \\begin{equation} a' = b  - c \\end{equation}

            Others don't.

            Notes don't lie.\
            """);
    assertThat(file.omissions()).map(Omission::kind).contains("preamble", "comment", "code block");
    assertThat(file.document().bylines())
        .containsExactly(
            new Byline(Origin.AUTHOR_FIELD, "Zoë Sample"),
            new Byline(Origin.SIGNATURE, "Stores"),
            new Byline(Origin.AUTHOR_FIELD, "Pat Test"),
            new Byline(Origin.AUTHOR_FIELD, "zoe_s@example.org"));
  }

  @Test
  void aRewriteTouchesOnlyProse() {
    DocumentFile file = read("a.tex", PAPER);
    Rewrite rewrite = edit(file, "don't", "do not");
    assertThat(rewrite.text())
        .isEqualTo(PAPER.replaceAll("(?<=We |emph\\{|Notes )don't", "do not"));
    assertThat(rewrite.warnings()).isEmpty();
    assertThat(edit(file, "'(?!t)", "’", "`", "‘", "-+", "—").text()).isEqualTo(PAPER);
  }

  @Test
  void noEditSpansMarkup() {
    String source = "I do \\emph{not} go, do\\index{x} not, do % why\nnot, do~not, {\\em do} not.";
    assertThat(edit(read("a.tex", source), "do not", "don't").text()).isEqualTo(source);
    assertThat(edit(read("a.tex", "$x$ is"), " ", "").text()).isEqualTo("$x$ is");
  }

  @Test
  void newTextCannotBecomeMarkupAndACleanCopyHasNone() {
    DocumentFile file = read("a.tex", "% by Sam\nSalt and \\emph{pepper}, $x''$.\\label{sam}");
    assertThat(edit(file, "and", "&").text()).isEqualTo(file.text().replace("and", "\\&"));
    assertThat(edit(file.scrubbed(), "and", "&").text()).isEqualTo("Salt & pepper, $x''$.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          It is known~\\citep[p.~3]{a,b}, as \\cite{c} says. | It is known, as says.
          50\\% of R\\&D, caf\\'{e}, Stra\\ss e\\ldots | 50% of R&D, café, Straße…
          A \\textcolor{red}{big} {\\bf one}\\vspace{1em} | A big one
          \\mine{two words} and\\gls{key} more | two words and more
          \\newcommand{\\x}[1]{a b}\\def\\y#1{c d}Text | Text
          See \\url{https://example.org/a%20b} or \\verb+$x+ | See https://example.org/a%20b or $x
          \\(a\\) and \\[b\\] and $$c$$ cost \\$5 | \\(a\\) and \\[b\\] and $$c$$ cost $5
          \\begin{itemize}\\item[a)] One \\item Two\\\\[2pt] more\\end{itemize} | One¶¶Two¶more
          \\begin{table}[h]\\caption{Sums}\\begin{tabular}{l}1 & 2\\end{tabular}\\end{table} | Sums
          Yes\\iffalse no \\fi.\\todo{ask Pat} | Yes.
          """)
  void commandsGiveTheirProse(String source, String prose) {
    assertThat(read("a.tex", source).document().text()).isEqualTo(prose.replace('¶', '\n'));
  }

  @Test
  void escapedTextReadsBackAsItself() {
    String text = "5% of $1 & #2_{a} \\ ~ ^";
    assertThat(read("a.tex", LatexProse.escape(text)).document().text()).isEqualTo(text);
  }

  @Property(tries = 1000, seed = "11")
  void anyMixOfCommandsIsReadOrRefusedByCause(@ForAll long seed) {
    String[] bits = {
      "word ",
      "word",
      " ",
      "\n",
      "\n\n",
      "{",
      "}",
      "{}",
      "$x$",
      "%",
      "\\",
      "~",
      "''",
      "\\'",
      "\\emph",
      "\\section",
      "\\footnote",
      "\\author",
      "\\cite",
      "\\url",
      "\\verb",
      "\\texttt",
      "\\begin{quote}",
      "\\end{quote}",
      "\\end",
      "[",
      "]",
      "\\def",
      "🙂"
    };
    StringBuilder text = new StringBuilder();
    new Random(seed).ints(14, 0, bits.length).forEach(i -> text.append(bits[i]));
    try {
      DocumentFile file = read("a.tex", text.toString());
      assertThat(edit(file, "word", "term").text().replace("term", "word")).isEqualTo(file.text());
    } catch (BadInputException e) {
      assertThat(e).hasMessageMatching(".*(is empty|holds no prose|never closes).*");
    }
  }

  @Test
  void onlyACleanCopyKeepsReferences() {
    DocumentFile file = read("a.tex", "See Figure~\\ref{a-b} and \\citep[p.~3]{x, % old\n y}.");
    assertThat(file.document().text()).isEqualTo("See Figure and.");
    assertThat(edit(file.scrubbed(), "See", "Note", "-", "—").text())
        .isEqualTo("Note Figure \\ref{a-b} and \\citep[p.~3]{x,  y}.\n");
  }
}
