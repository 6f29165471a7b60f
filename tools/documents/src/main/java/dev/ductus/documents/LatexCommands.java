package dev.ductus.documents;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What the common commands and environments of LaTeX mean for the prose. */
final class LatexCommands {
  /** Their argument is a paragraph of its own. */
  static final Set<String> HEADINGS =
      names(
          "part chapter section subsection subsubsection paragraph subparagraph caption frametitle"
              + " abstract opening closing ps");

  /** Their argument is prose, after this many that are not. */
  static final Map<String, Integer> WRAPPERS =
      Map.ofEntries(
          Map.entry("textcolor", 1),
          Map.entry("colorbox", 1),
          Map.entry("foreignlanguage", 1),
          Map.entry("parbox", 1),
          Map.entry("href", 1),
          Map.entry("hyperref", 0),
          Map.entry("enquote", 0),
          Map.entry("emph", 0),
          Map.entry("underline", 0),
          Map.entry("uline", 0),
          Map.entry("hl", 0),
          Map.entry("mbox", 0));

  static final Pattern FONT =
      Pattern.compile("text(?:it|bf|sc|sl|rm|sf|up|md|normal|tt|superscript)?");
  static final Pattern DECLARATION =
      Pattern.compile(
          "em|it|bf|sc|sl|rm|sf|tt|\\w\\w(?:shape|series|family)|noindent|centering|tiny|small"
              + "|(?:script|footnote|normal)size|(?i:large|huge)");
  static final Set<String> LOCKED = names("texttt href");
  static final Set<String> AS_TYPED = names("url path nolinkurl ensuremath SI si num qty ce");
  static final Set<String> NOTES = names("footnote footnotetext endnote marginpar thanks");
  static final Set<String> BREAKS = names("par item newpage clearpage bigskip medskip smallskip");
  static final Set<String> SPACES = names("quad qquad space hfill enspace thinspace");
  static final Pattern REFERENCE =
      Pattern.compile("(?i)\\w*cite\\w*|(?:eq|page|auto|name|[cv])?ref");
  static final Pattern DEFINITION =
      Pattern.compile("(?:re)?new(?:command|environment|theorem)|providecommand|[egx]?def");

  /** They name the writer, and the rest of a title page. */
  static final String BYLINES = "author|email|ead|signature|name|address|telephone|phone|orcid";

  static final Pattern TITLE_PAGE =
      Pattern.compile(BYLINES + "|(?:sub)?title|date|affil(?:iation)?|institute|keywords");
  static final Set<String> NOT_PROSE =
      names(
          "label index includegraphics vspace hspace setlength bibliography bibliographystyle"
              + " usepackage documentclass addcontentsline markboth hypersetup");
  static final Set<String> ASIDES = names("todo comment fixme epigraph");
  static final Set<String> INPUTS = names("input include subfile");

  static final Set<String> MATHS =
      names("math displaymath equation align alignat flalign gather multline eqnarray");
  static final Set<String> QUOTATIONS = names("quote quotation displayquote");

  /** The environments that are left out, and as what. */
  static final Map<String, Pattern> OMITTED =
      Map.of(
          "code block",
          Pattern.compile("(?i)verbatim|lstlisting|minted|alltt|algorithm(?:ic)?|filecontents"),
          "table",
          Pattern.compile("tabular[xy]?|longtable|tabbing"),
          "picture",
          Pattern.compile("(?:tikz|ps)?picture"),
          "bibliography",
          Pattern.compile("thebibliography"),
          "title page",
          Pattern.compile("titlepage|(?:IEEE)?keywords?"),
          "comment",
          Pattern.compile("comment"));

  static final Map<String, String> ACCENTS =
      pairs(
          "' \u0301 ` \u0300 ^ \u0302 \" \u0308 ~ \u0303 = \u0304 . \u0307 c \u0327 v \u030C"
              + " u \u0306 H \u030B r \u030A k \u0328");
  static final Map<String, String> SYMBOLS =
      pairs(
          "% % & & $ $ # # _ _ { { } } ldots … dots … textellipsis … LaTeX LaTeX TeX TeX ss ß ae æ"
              + " AE Æ oe œ OE Œ o ø O Ø aa å AA Å l ł L Ł S § P ¶ pounds £ euro € copyright ©"
              + " textendash – textemdash — textdegree ° textbackslash \\ textasciitilde ~"
              + " textasciicircum ^ slash /");

  private LatexCommands() {}

  private static Set<String> names(String spaced) {
    return Set.of(spaced.split(" ", -1));
  }

  private static Map<String, String> pairs(String spaced) {
    String[] words = spaced.split(" ", -1);
    Map<String, String> pairs = new HashMap<>();
    for (int i = 0; i < words.length; i += 2) {
      pairs.put(words[i], words[i + 1]);
    }
    return Map.copyOf(pairs);
  }
}
